find_package(QCustomPlotQt6 REQUIRED)

add_library(copydesk_ui STATIC
    library_commands.cpp
    main_window.cpp
    page.cpp
    page_stack.cpp
    pages.cpp
    theme.cpp
    worker_status.cpp
    workspace.cpp
    check/advice_card.cpp
    check/aspect_card.cpp
    check/check_page.cpp
    check/clipboard.cpp
    check/copy_edit.cpp
    check/draft_editor.cpp
    check/draft_keeper.cpp
    check/dwell_card.cpp
    check/finding_bar.cpp
    check/headline_comparison.cpp
    check/live_scores.cpp
    check/quality_card.cpp
    check/report.cpp
    check/results_panel.cpp
    library/scoring_bar.cpp
    library/story_dwell_card.cpp
    models/models_page.cpp
    models/training_panel.cpp
    models/versions_card.cpp
    plots/chart_axes.cpp
    plots/chart_heading.cpp
    plots/chart_marks.cpp
    plots/chart_plot.cpp
    plots/chart_style.cpp
    plots/dwell_plot.cpp
    plots/effect_plot.cpp
    plots/plot.cpp
    plots/score_plot.cpp
    rate/article_view.cpp
    rate/assign_card.cpp
    rate/gaps_tab.cpp
    rate/guide_card.cpp
    rate/history_tab.cpp
    rate/note_list.cpp
    rate/protocol_card.cpp
    rate/queue_tab.cpp
    rate/rate_page.cpp
    rate/rate_tab.cpp
    rate/rating_session.cpp
    rate/rating_view.cpp
    rate/row_list.cpp
    rate/scale_form.cpp
    rate/team_tab.cpp
    widgets/dialogs.cpp
    widgets/job_bar.cpp
    widgets/parts.cpp
    widgets/report_view.cpp
    widgets/section_card.cpp
    widgets/section_table.cpp
)
set_target_properties(copydesk_ui PROPERTIES AUTOMOC ON)
target_link_libraries(copydesk_ui PUBLIC copydesk_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6)
target_precompile_headers(copydesk_ui PRIVATE <qcustomplot.h>)
