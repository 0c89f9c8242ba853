from django.urls import path

from worlds import views

urlpatterns = [
    path("communities/", views.Communities.as_view()),
    path("communities/<slug:slug>/builds/", views.NewBuild.as_view()),
    path("builds/", views.BuildList.as_view()),
    path("builds/<int:pk>/", views.BuildDetail.as_view()),
]
