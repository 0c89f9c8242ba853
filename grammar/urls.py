from django.urls import include, path

from grammar import views

urlpatterns = [
    path("communities/<slug:slug>/", views.CommunityDetail.as_view()),
    path("", include("grammar.people.urls")),
    path("", include("grammar.moderation.urls")),
]
