# Times the study's cross-validated GLM against cv.glmnet, in turns, on the same rows and ten folds.
# Usage: Rscript tests/bench/glmnet_peer.R RATINGS.csv build/bin/glm_bench
suppressMessages(library(glmnet))
arguments <- commandArgs(trailingOnly = TRUE)
ratings <- read.csv(arguments[1])
measures <- c("fluency", "conciseness", "descriptiveness", "novelty", "completeness", "referencing", "formality",
              "richness", "attractiveness", "technicality", "popularity", "subjectivity", "sentimentality",
              "polarity", "quality")
means <- as.matrix(aggregate(ratings[measures], ratings["article_id"], mean, na.rm = TRUE)[measures])
means <- apply(means, 2, function(x) replace(x, is.na(x), mean(x, na.rm = TRUE)))

compare <- function(rows, repeats = 20) {
  table <- tempfile()
  write.table(rows, table, row.names = FALSE, col.names = FALSE)
  folds <- (seq_len(nrow(rows)) - 1) %% 10 + 1
  peer <- function() cv.glmnet(rows[, 1:14], rows[, 15], alpha = 0.95, foldid = folds)
  error <- sqrt(min(peer()$cvm))
  turns <- replicate(5, {
    time <- system.time(for (i in seq_len(repeats)) peer()) * 1000 / repeats
    c(time[["elapsed"]], time[["user.self"]] + time[["sys.self"]],
      scan(text = system2(arguments[2], repeats, stdin = table, stdout = TRUE), quiet = TRUE))
  })
  middle <- apply(turns, 1, median)
  cat(sprintf("%d articles: cv.glmnet %.1f ms (CPU %.1f), RMSE %.5f; Copydesk %.1f ms (CPU %.1f), RMSE %.5f; ratio %.3f\n",
              nrow(rows), middle[1], middle[2], error, middle[3], middle[4], middle[5], middle[3] / middle[1]))
}

compare(head(means, 561)) # As many as the paper has.
compare(means)
