#pragma once

#include "core/library/imports.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QTableWidget;
class QToolButton;

namespace copydesk {

/// A file's first rows, under a box for each thing that a column may hold, named "KEYColumn". Where there are
/// many, those that the file has no column for wait behind a link.
class ImportPreviewView : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPreviewView(QWidget *parent = nullptr);

    void present(const ImportPreview &preview);
    void clear();

Q_SIGNALS:
    /// An empty name stands for none.
    void columnChosen(const QString &key, const QString &name);

private:
    void makeBoxes(const ImportPreview &preview);
    QComboBox *makeBox(const QString &key);
    void showRows(const ImportPreview &preview);

    QGridLayout *m_columns;
    QHash<QString, QComboBox *> m_boxes;
    QToolButton *m_more;
    QTableWidget *m_rows;
    QStringList m_names;
};

} // namespace copydesk
