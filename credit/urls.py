from django.urls import path

from credit import dictionary_views as dictionary
from credit import leaderboard_views as boards
from credit.transfer import views as transfer

urlpatterns = [
    path("communities/<slug:slug>/rules/", dictionary.RuleList.as_view()),
    path("rules/<int:pk>/", dictionary.RuleDetail.as_view()),
    path("rules/<int:pk>/preview/", dictionary.RulePreview.as_view()),
    path("rules/<int:pk>/use/", dictionary.RuleUse.as_view()),
    path("communities/<slug:slug>/leaderboard/", boards.AuthorBoard.as_view()),
    path("communities/<slug:slug>/leaderboard/csv/", boards.AuthorCsv.as_view()),
    path("communities/<slug:slug>/leaderboard/rules/", boards.RuleBoard.as_view()),
    path("communities/<slug:slug>/leaderboard/rules/csv/", boards.RuleCsv.as_view()),
    path("communities/<slug:slug>/flagged-authors/", boards.FlaggedAuthors.as_view()),
    path("communities/<slug:slug>/citations/", boards.CitationDistribution.as_view()),
    path("communities/<slug:slug>/grammar/", transfer.GrammarExport.as_view()),
    path("communities/<slug:slug>/imports/", transfer.Imports.as_view()),
    path("communities/<slug:slug>/imports/<int:pk>/stop/", transfer.StopImport.as_view()),
    path("communities/<slug:slug>/deletion/", transfer.CommunityDeletion.as_view()),
]
