find_package(QCustomPlotQt6 REQUIRED)

add_library(copydesk_ui STATIC
    check/advice_card.cpp
    check/aspect_card.cpp
    check/check_page.cpp
    check/clipboard.cpp
    check/copy_edit.cpp
    check/draft_editor.cpp
    check/draft_keeper.cpp
    check/draft_opener.cpp
    check/dwell_card.cpp
    check/finding_bar.cpp
    check/headline_comparison.cpp
    check/live_scores.cpp
    check/quality_card.cpp
    check/report.cpp
    check/results_panel.cpp
    library/dwell_overview.cpp
    library/entry_model.cpp
    library/entry_table.cpp
    library/feeds_dialog.cpp
    library/feeds_timer.cpp
    library/import_bar.cpp
    library/import_commands.cpp
    library/import_dialog.cpp
    library/import_history.cpp
    library/library_browser.cpp
    library/library_page.cpp
    library/scoring_bar.cpp
    library/story_dwell_card.cpp
    library/view_bar.cpp
    library/view_plots.cpp
    library_commands.cpp
    main_window.cpp
    manual/manual.cpp
    manual/manual_pages.cpp
    manual/manual_view.cpp
    models/models_page.cpp
    models/training_panel.cpp
    models/versions_card.cpp
    page.cpp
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
    rate/merge_dialog.cpp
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
    recommend/article_list.cpp
    recommend/reader_view.cpp
    recommend/recommend_page.cpp
    recommend/training_choices.cpp
    remembered_layout.cpp
    shell/edit_menu.cpp
    shell/file_kinds.cpp
    shell/help_menu.cpp
    shell/page_menu.cpp
    shell/page_stack.cpp
    shell/pages.cpp
    shell/view_menu.cpp
    study/study_page.cpp
    theme.cpp
    widgets/dialogs.cpp
    widgets/job_bar.cpp
    widgets/parts.cpp
    widgets/report_view.cpp
    widgets/section_card.cpp
    widgets/section_table.cpp
    worker_status.cpp
    workspace.cpp
)
set_target_properties(copydesk_ui PROPERTIES AUTOMOC ON)
target_link_libraries(copydesk_ui PUBLIC copydesk_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6)
target_precompile_headers(copydesk_ui PRIVATE <qcustomplot.h>)

file(GLOB manual CONFIGURE_DEPENDS ../docs/* ../models/default/*.md)
qt_add_resources(copydesk_ui manual PREFIX /manual BASE .. FILES ${manual})
