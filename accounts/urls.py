from django.urls import path

from accounts import views

urlpatterns = [
    path("accounts/", views.Accounts.as_view()),
    path("tokens/", views.Tokens.as_view()),
    path("session/", views.Session.as_view()),
]
