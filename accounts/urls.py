from django.urls import path

from accounts import own_views, people_views, views

urlpatterns = [
    path("accounts/", views.Accounts.as_view()),
    path("tokens/", views.Tokens.as_view()),
    path("session/", views.Session.as_view()),
    path("password-reset/", own_views.ResetRequest.as_view()),
    path("password-reset/confirm/", own_views.Reset.as_view()),
    path("me/", own_views.Me.as_view()),
    path("me/email/", own_views.Email.as_view()),
    path("me/password/", own_views.Password.as_view()),
    path("me/export/", own_views.Export.as_view()),
    path("me/deletion/", own_views.Deletion.as_view()),
    path("me/tokens/", own_views.TokenList.as_view()),
    path("me/tokens/<int:pk>/", own_views.TokenDetail.as_view()),
    path("me/friends/", people_views.Friends.as_view()),
    path("me/friends/<str:username>/", people_views.Friend.as_view()),
    path("me/muted/", people_views.Mutes.as_view()),
    path("me/muted/<str:username>/", people_views.Muted.as_view()),
    path("users/<str:username>/", people_views.Profile.as_view()),
]
