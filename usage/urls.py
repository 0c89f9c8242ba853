from django.urls import path

from usage import views

urlpatterns = [
    path("communities/<slug:slug>/usage/", views.Timeline.as_view()),
    path("communities/<slug:slug>/usage/people/", views.People.as_view()),
    path("communities/<slug:slug>/usage/undefined/", views.WantedPhrases.as_view()),
]
