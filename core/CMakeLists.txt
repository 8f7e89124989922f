pkg_check_modules(LightLibraries REQUIRED IMPORTED_TARGET libxxhash sqlite3)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED) # Its .pc file would link the system's zlib beside the prefix's.
pkg_check_modules(FormatLibraries REQUIRED IMPORTED_TARGET gumbo libzip poppler-qt6)

# The light half, which the window links: no LibTorch, no Arrow and no network.
add_library(copydesk_core STATIC
    assessment/assessment_json.cpp
    assessment/phrasing.cpp
    digest.cpp
    dwell/dwell_histogram.cpp
    dwell/observed_dwell.cpp
    dwell/observed_report.cpp
    dwell/observed_sections.cpp
    dwell/observed_story.cpp
    dwell/observed_tally.cpp
    files.cpp
    library/catalogue.cpp
    library/click_logs.cpp
    library/cursor.cpp
    library/database.cpp
    library/draft.cpp
    library/drafts.cpp
    library/fields.cpp
    library/glm_preset.cpp
    library/imports.cpp
    library/job_lock.cpp
    library/kept_study.cpp
    library/library_file.cpp
    library/library_hold.cpp
    library/library_thread.cpp
    library/models.cpp
    library/models_overview.cpp
    library/schema.cpp
    library/selection.cpp
    library/selection_charts.cpp
    library/texts.cpp
    library/view.cpp
    measures/measures.cpp
    measures/story_type.cpp
    ratings/assignments.cpp
    ratings/gaps.cpp
    ratings/guide.cpp
    ratings/marks.cpp
    ratings/protocol.cpp
    ratings/queue.cpp
    ratings/rated_texts.cpp
    ratings/raters.cpp
    ratings/rating_tables.cpp
    ratings/sample.cpp
    ratings/submissions.cpp
    ratings/team_file.cpp
    ratings/training_split.cpp
    report/report.cpp
    report/table_writer.cpp
    statistics/agreement.cpp
    statistics/bootstrap.cpp
    statistics/score_distribution.cpp
    statistics/significance.cpp
    statistics/statistics.cpp
    text/article.cpp
    text/clean_text.cpp
    text/page_address.cpp
    text/paragraphs.cpp
    text/quotations.cpp
    text/sentences.cpp
    text/word_lists.cpp
    text/words.cpp
    text_table.cpp
    whole_file.cpp
    worker/job.cpp
    worker/protocol.cpp
    worker/worker.cpp
)
set_target_properties(copydesk_core PROPERTIES AUTOMOC ON)
target_include_directories(copydesk_core PUBLIC ..)
target_link_libraries(copydesk_core PUBLIC Qt6::Core copydesk_resources PRIVATE PkgConfig::LightLibraries "${XLSXWRITER_LIBRARY}")
target_precompile_headers(copydesk_core PRIVATE <QJsonObject> <QObject> <QVariant>)

# The heavy half, for copydesk-cli.
find_package(Arrow CONFIG REQUIRED PATHS "${COPYDESK_REAL_PREFIX}" NO_DEFAULT_PATH)
find_package(Parquet CONFIG REQUIRED PATHS "${COPYDESK_REAL_PREFIX}" NO_DEFAULT_PATH)
find_package(simdjson REQUIRED)
find_library(CLD2_LIBRARY cld2 REQUIRED)
add_library(copydesk_engine STATIC
    advice/advise.cpp
    advice/rule.cpp
    advice/rules.cpp
    advice/rules/abrupt_jump.cpp
    advice/rules/hard_sentence.cpp
    advice/rules/informal_wording.cpp
    advice/rules/no_source.cpp
    advice/rules/opinion_in_news.cpp
    advice/rules/page_furniture.cpp
    advice/rules/repeated_point.cpp
    advice/rules/side_track.cpp
    advice/rules/thin_story.cpp
    advice/rules/undelivered_headline.cpp
    advice/rules/unsourced_figure.cpp
    advice/rules/vague_source.cpp
    advice/rules/worn_phrase.cpp
    collections/article_records.cpp
    collections/collections.cpp
    collections/feed.cpp
    collections/feed_item.cpp
    collections/folder.cpp
    documents/docx.cpp
    documents/odt.cpp
    documents/page_layout.cpp
    documents/passages.cpp
    documents/pdf.cpp
    documents/read_document.cpp
    documents/reading_order.cpp
    documents/xml_part.cpp
    dwell/active_dwell.cpp
    dwell/dwell_baselines.cpp
    dwell/dwell_examples.cpp
    dwell/dwell_shapes.cpp
    dwell/dwell_training.cpp
    dwell/dwell_trial.cpp
    dwell/dwell_trial_report.cpp
    dwell/fitted_dwell.cpp
    dwell/general_dwell.cpp
    dwell/general_dwell_training.cpp
    evaluation/agreement_with_people.cpp
    evaluation/baselines.cpp
    evaluation/evaluation.cpp
    evaluation/evaluation_report.cpp
    features/body_features.cpp
    features/cohesion_features.cpp
    features/headline_features.cpp
    features/substance_counts.cpp
    features/surface_features.cpp
    formats/article_files.cpp
    formats/columns.cpp
    formats/csv.cpp
    formats/grid.cpp
    formats/json_records.cpp
    formats/label_studio.cpp
    formats/parquet.cpp
    formats/rating_cells.cpp
    formats/table.cpp
    formats/text_file.cpp
    formats/unpacking_limit.cpp
    formats/values.cpp
    formats/workbook.cpp
    formats/xlsx.cpp
    formats/zip_file.cpp
    importing/article_import.cpp
    importing/article_sieve.cpp
    importing/article_store.cpp
    importing/article_versions.cpp
    importing/dwell_columns.cpp
    importing/dwell_import.cpp
    importing/dwell_layout.cpp
    importing/dwell_rows.cpp
    importing/dwell_store.cpp
    importing/dwell_stories.cpp
    importing/dwell_times.cpp
    importing/feed_check.cpp
    importing/import_run.cpp
    importing/impression_cells.cpp
    importing/impression_import.cpp
    importing/impression_layouts.cpp
    importing/rating_import.cpp
    importing/rating_merge.cpp
    importing/rating_table_import.cpp
    parallel.cpp
    recommend/article_quality.cpp
    recommend/click_log.cpp
    recommend/log_articles.cpp
    recommend/ranking_metrics.cpp
    recommend/recommender_training.cpp
    recommend/simulated_library.cpp
    recommend/simulated_traits.cpp
    recommend/simulator.cpp
    recommend/stored_recommender.cpp
    recommend/top_lists.cpp
    recommend/trial.cpp
    recommend/trial_report.cpp
    recommend/variants.cpp
    scoring/active_model.cpp
    scoring/encoder_files.cpp
    scoring/intelligibility.cpp
    scoring/library_scoring.cpp
    scoring/model.cpp
    scoring/model_file.cpp
    scoring/model_report.cpp
    scoring/model_versions.cpp
    scoring/papers_preset.cpp
    scoring/peer_groups.cpp
    scoring/prediction.cpp
    scoring/quality_glm.cpp
    scoring/rating_range.cpp
    scoring/reading.cpp
    scoring/score_files.cpp
    scoring/scorer.cpp
    scoring/sentence_encoder.cpp
    scoring/summary_bytes.cpp
    study/agreement_table.cpp
    study/baseline_tables.cpp
    study/corpus.cpp
    study/corpus_table.cpp
    study/correlation_table.cpp
    study/dwell_table.cpp
    study/glm_table.cpp
    study/leave_one_out_table.cpp
    study/leniency_table.cpp
    study/ratings_glm.cpp
    study/study.cpp
    study/tables.cpp
    text/asides.cpp
    text/names.cpp
    text/prose.cpp
    text/readability.cpp
    text/repetition.cpp
    text/syllables.cpp
    text/word_pieces.cpp
    training/comparison.cpp
    training/corpus.cpp
    training/correct_glm.cpp
    training/correct_model.cpp
    training/edits.cpp
    training/examples.cpp
    training/harmless_edits.cpp
    training/outcomes.cpp
    training/retrain.cpp
    training/train_model.cpp
    training/train_networks.cpp
    training/train_on_library.cpp
    web/decoding.cpp
    web/fetch.cpp
    web/main_text.cpp
    web/outline.cpp
    web/plain_text.cpp
    web/purpose.cpp
    web/slim_html.cpp
    web/web_page.cpp
)
target_link_libraries(copydesk_engine
    PUBLIC copydesk_core copydesk_models
    PRIVATE Qt6::Network Arrow::arrow_shared Parquet::parquet_shared simdjson::simdjson PkgConfig::FormatLibraries
    "${CLD2_LIBRARY}"
    # Arrow needs the prefix's C++ runtime even when LibTorch comes from elsewhere.
    "${COPYDESK_REAL_PREFIX}/lib/libstdc++.so")
target_compile_definitions(copydesk_engine PRIVATE QT_NO_KEYWORDS) # Arrow has a parameter named "signals".
# Arrow brings its own OpenSSL. With RPATH rather than RUNPATH, Qt Network loads that one too instead
# of a second, which would crash.
target_link_options(copydesk_engine INTERFACE LINKER:--disable-new-dtags)
target_precompile_headers(copydesk_engine PRIVATE <QJsonObject> <QRegularExpression> <QSet> <QFile>)
