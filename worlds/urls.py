from django.urls import path

from worlds import event_views, file_views, seat_views, views

urlpatterns = [
    path("communities/", views.Communities.as_view()),
    path("communities/<slug:slug>/builds/", views.NewBuild.as_view()),
    path("builds/", views.BuildList.as_view()),
    path("builds/<int:pk>/", views.BuildDetail.as_view()),
    path("builds/<int:pk>/builders/", seat_views.Builders.as_view()),
    path("builds/<int:pk>/builders/<str:username>/", seat_views.Builder.as_view()),
    path("builds/<int:pk>/timelapse/", views.TimeLapse.as_view()),
    path("builds/<int:pk>/thumbnail/", file_views.Thumbnail.as_view()),
    path("builds/<int:pk>/events/", event_views.Events.as_view()),
    path("builds/<int:pk>/formats/", file_views.Formats.as_view()),
    path("builds/<int:pk>/import/", file_views.Import.as_view()),
    path("builds/<int:pk>/export/<slug:extension>/", file_views.Export.as_view()),
]
