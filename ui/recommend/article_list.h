#pragma once

#include <QFrame>

#include <vector>

class QLabel;
class QTreeWidget;

namespace copydesk {

/// A card of headlines with their quality: a reader's history, or a list that is recommended to them.
class ArticleList : public QFrame
{
    Q_OBJECT

public:
    struct Line {
        QString id;
        QString headline;
        double q = 0;
        bool isLowQuality = false;
        double attention = 0; ///< A share, which is drawn as a bar under the headline.
        QString remark;
    };

    explicit ArticleList(const QString &remarkHeading, QWidget *parent = nullptr);

    void setLines(const QString &title, const QString &note, const std::vector<Line> &lines);
    void clear();

private:
    void copy() const;

    QLabel *m_title;
    QLabel *m_note;
    QTreeWidget *m_lines;
};

} // namespace copydesk
