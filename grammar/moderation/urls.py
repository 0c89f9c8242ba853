from django.urls import path

from grammar.moderation import rule_views, views

urlpatterns = [
    path("rules/<int:pk>/share/", rule_views.Share.as_view()),
    path("rules/<int:pk>/withdraw/", rule_views.Withdraw.as_view()),
    path("rules/<int:pk>/report/", rule_views.Report.as_view()),
    path("rules/<int:pk>/block/", rule_views.Block.as_view()),
    path("rules/<int:pk>/restore/", rule_views.Restore.as_view()),
    path("rules/<int:pk>/approve/", rule_views.Approve.as_view()),
    path("rules/<int:pk>/decline/", rule_views.Decline.as_view()),
    path("rules/<int:pk>/keep/", rule_views.Keep.as_view()),
    path("communities/<slug:slug>/queue/", views.Queue.as_view()),
    path("communities/<slug:slug>/audit-log/", views.AuditLog.as_view()),
    path("communities/<slug:slug>/members/<str:username>/ban/", views.Ban.as_view()),
    path("communities/<slug:slug>/members/<str:username>/block-rules/", views.BlockRules.as_view()),
    path("communities/<slug:slug>/members/<str:username>/restore-rules/", views.RestoreRules.as_view()),
    path("users/<str:username>/suspension/", views.Suspension.as_view()),
]
