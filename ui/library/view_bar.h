#pragma once

#include "core/library/view.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace copydesk {

class DateFilter;
struct LibraryPicture;

/// The controls of a view: ready and saved views, search and filters.
class ViewBar : public QWidget
{
    Q_OBJECT

public:
    explicit ViewBar(QWidget *parent = nullptr);

    void present(const LibraryPicture &picture);
    /// At the end of the first row.
    void addCommand(QWidget *button);
    QList<QAction *> commands() const;

Q_SIGNALS:
    void edited(const copydesk::View &view);
    /// With no view, to forget the one of that name.
    void saveRequested(const QString &name, const std::optional<copydesk::View> &view);
    /// The user wants to go on from the search to what it found.
    void searchLeft();

private:
    void setUpSearch();
    QComboBox *addFilter(QHBoxLayout *row, const char *name, const QString &any, QString View::*field);
    template <typename Change>
    void edit(Change change);
    void chooseView(int index);
    void showShortlist(Shortlist shortlist);
    void saveOrForget();
    void showViews(bool hasObservedDwell);

    View m_view;
    QMap<QString, View> m_saved;
    QHBoxLayout *m_top;
    QComboBox *m_views;
    QLineEdit *m_search;
    QComboBox *m_sections = nullptr;
    QComboBox *m_authors = nullptr;
    QComboBox *m_types = nullptr;
    DateFilter *m_days;
    QCheckBox *m_adjusts;
    QCheckBox *m_hidesReviewed;
    QAction *m_find;
    QToolButton *m_weakest;
    QToolButton *m_clear;
    QToolButton *m_save;
};

} // namespace copydesk
