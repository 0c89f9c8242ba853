from django.urls import path

from gallery import moderation_views, views

urlpatterns = [
    path("builds/<int:pk>/publication/", views.Publication.as_view()),
    path("gallery/", views.ItemList.as_view()),
    path("gallery/<slug:key>/", views.ItemDetail.as_view()),
    path("gallery/<slug:key>/world/", views.World.as_view()),
    path("gallery/<slug:key>/thumbnail/", views.Thumbnail.as_view()),
    path("gallery/<slug:key>/timelapse/", views.TimeLapse.as_view()),
    path("gallery/<slug:key>/like/", views.Liking.as_view()),
    path("gallery/<slug:key>/remixes/", views.Remixes.as_view()),
    path("gallery/<slug:key>/report/", moderation_views.Report.as_view()),
    path("gallery/<slug:key>/hide/", moderation_views.Hide.as_view()),
    path("gallery/<slug:key>/keep/", moderation_views.Keep.as_view()),
    path("communities/<slug:slug>/gallery-queue/", moderation_views.Queue.as_view()),
]
