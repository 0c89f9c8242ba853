from django.urls import path

from credit.transfer import views as transfer

urlpatterns = [
    path("communities/<slug:slug>/imports/", transfer.Imports.as_view()),
    path("communities/<slug:slug>/imports/<int:pk>/stop/", transfer.StopImport.as_view()),
]
