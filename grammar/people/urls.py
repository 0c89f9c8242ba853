from django.urls import path

from grammar.people import views

urlpatterns = [
    path("communities/<slug:slug>/join/", views.Join.as_view()),
    path("communities/<slug:slug>/members/", views.Members.as_view()),
    path("communities/<slug:slug>/members/<str:username>/", views.Member.as_view()),
    path("communities/<slug:slug>/invitations/", views.SentInvitations.as_view()),
    path("communities/<slug:slug>/invitations/<str:username>/", views.SentInvitation.as_view()),
    path("communities/<slug:slug>/invitation-link/", views.InvitationLink.as_view()),
    path("me/community-invitations/", views.ReceivedInvitations.as_view()),
    path("me/community-invitations/<slug:slug>/", views.ReceivedInvitation.as_view()),
]
