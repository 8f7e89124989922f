#pragma once

#include "core/library/view.h"

#include <QComboBox>

namespace copydesk {

/// Chooses the last so many days, last month, or any two dates. Days are in UTC.
class DateFilter : public QComboBox
{
    Q_OBJECT

public:
    using Dates = std::optional<View::Range>;

    explicit DateFilter(QWidget *parent = nullptr);

    /// Emits nothing.
    void setDates(const Dates &dates);

Q_SIGNALS:
    void datesChosen(const copydesk::DateFilter::Dates &dates);

private:
    void choose(int index);
    void askForDates();

    Dates m_dates;
    QList<Dates> m_choices; ///< Of each item but the last, which asks.
};

} // namespace copydesk
