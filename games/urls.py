from django.urls import path

from games import views

urlpatterns = [path("stacks/leaderboard/", views.Leaderboard.as_view())]
