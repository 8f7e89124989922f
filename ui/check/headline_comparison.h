#pragma once

#include "core/assessment/assessment.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace copydesk {

/// Several headlines over the same body, scored as they are typed. The first is the draft's own.
class HeadlineComparison : public QDialog
{
    Q_OBJECT

public:
    explicit HeadlineComparison(QWidget *parent = nullptr);

    void setHeadlines(const QString &current, const QStringList &others);

    /// One for each headline that is not blank, in order.
    void present(std::span<const Assessment> assessments);

Q_SIGNALS:
    void othersEdited(const QStringList &others);
    void chosen(const QString &headline, const QStringList &others);

private:
    struct Row {
        QLineEdit *headline;
        std::vector<QLabel *> figures;
        QPushButton *use;
    };

    Row makeRow(int index);
    QStringList others() const;
    void choose(int index);

    std::vector<Row> m_rows;
};

} // namespace copydesk
