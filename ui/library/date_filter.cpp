#include "ui/library/date_filter.h"

#include <QAbstractItemView>
#include <QDateEdit>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

View::Range daysFrom(QDate first, QDate last)
{
    const auto startOf = [](QDate day) {
        return static_cast<double>(day.startOfDay(Qt::UTC).toSecsSinceEpoch());
    };
    return {startOf(std::min(first, last)), startOf(std::max(first, last).addDays(1))};
}

std::pair<QDate, QDate> daysOf(const View::Range &range)
{
    const auto dayAt = [](double seconds) {
        return QDateTime::fromSecsSinceEpoch(std::llround(seconds), Qt::UTC).date();
    };
    return {dayAt(range.from), dayAt(range.to - 1)};
}

} // namespace

DateFilter::DateFilter(QWidget *parent)
    : QComboBox(parent)
{
    setAccessibleName(tr("Dates"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(15);
    setDates({});
    connect(this, &QComboBox::activated, this, &DateFilter::choose);
}

void DateFilter::setDates(const Dates &dates)
{
    m_dates = dates;
    if (view()->isVisible())
        return;
    clear();
    m_choices.clear();
    const auto offer = [this](const QString &name, const Dates &choice) {
        addItem(name);
        m_choices += choice;
    };
    const QDate today = QDateTime::currentDateTimeUtc().date();
    const QDate month = today.addDays(1 - today.day());
    offer(tr("Any date"), {});
    for (const int days : {7, 30, 90, 365})
        offer(tr("Last %1 days").arg(days), daysFrom(today.addDays(1 - days), today));
    offer(month.addMonths(-1).toString(u"MMMM yyyy"), daysFrom(month.addMonths(-1), month.addDays(-1)));
    if (dates && !m_choices.contains(dates)) {
        const auto [first, last] = daysOf(*dates);
        offer(tr("%1 to %2")
                  .arg(first.toString(first.year() == last.year() ? u"d MMM"_s : u"d MMM yy"_s),
                       last.toString(first.year() == last.year() ? u"d MMM yyyy"_s : u"d MMM yy"_s)),
              dates);
    }
    addItem(tr("Between two dates…"));
    setCurrentIndex(static_cast<int>(m_choices.indexOf(dates)));
}

void DateFilter::choose(int index)
{
    if (index < m_choices.size()) {
        Q_EMIT datesChosen(Dates(m_choices.at(index)));
        return;
    }
    setCurrentIndex(static_cast<int>(m_choices.indexOf(m_dates)));
    askForDates();
}

void DateFilter::askForDates()
{
    const QDate today = QDateTime::currentDateTimeUtc().date();
    const auto [first, last] = m_dates ? daysOf(*m_dates) : std::pair(today.addMonths(-1), today);
    auto *dialog = new QDialog(window());
    dialog->setObjectName("datesDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Published between"));
    auto *form = new QFormLayout(dialog);
    const auto addDay = [form](const char *name, const QString &label, QDate day) {
        auto *field = new QDateEdit(day);
        field->setObjectName(name);
        field->setCalendarPopup(true);
        field->setDisplayFormat(u"yyyy-MM-dd"_s);
        field->setMinimumWidth(24 * field->fontMetrics().averageCharWidth());
        form->addRow(label, field);
        return field;
    };
    const QDateEdit *from = addDay("firstDay", tr("&First day"), first);
    const QDateEdit *to = addDay("lastDay", tr("&Last day"), last);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this,
            [this, from, to] { Q_EMIT datesChosen(daysFrom(from->date(), to->date())); });
    dialog->open();
}

} // namespace copydesk
