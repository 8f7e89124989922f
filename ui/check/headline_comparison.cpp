#include "ui/check/headline_comparison.h"

#include "core/assessment/phrasing.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The columns, but for the last, which is the dwell estimate.
constexpr std::array Compared{Measure::Attractiveness, Measure::Descriptiveness, Measure::Quality};

QString columnName(std::size_t column)
{
    return column < Compared.size() ? infoOf(Compared[column]).name : HeadlineComparison::tr("Dwell q");
}

std::optional<double> figureOf(const Assessment &assessment, std::size_t column)
{
    if (column == Compared.size())
        return assessment.dwell ? std::optional(assessment.dwell->q()) : std::nullopt;
    const auto &estimate = assessment.scores[Compared[column]];
    return estimate ? std::optional(estimate->score) : std::nullopt;
}

QString figureText(std::span<const Assessment> assessments, std::size_t index, std::size_t column)
{
    const auto figure = figureOf(assessments[index], column);
    if (!figure)
        return {};
    const bool isBest = std::ranges::none_of(
        assessments, [&](const Assessment &other) { return figureOf(other, column) > figure; });
    return scoreText(*figure) + (isBest && assessments.size() > 1 ? u" ★"_s : QString());
}

} // namespace

HeadlineComparison::HeadlineComparison(QWidget *parent)
    : QDialog(parent)
{
    constexpr int Headlines = 6;
    setObjectName("headlineComparison");
    setWindowTitle(tr("Compare headlines"));

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(0, 1);
    grid->addWidget(plainLabel(Look::Group, tr("Headline")), 0, 0);
    for (std::size_t column = 0; column <= Compared.size(); ++column)
        grid->addWidget(plainLabel(Look::Group, columnName(column)), 0, grid->count(), Qt::AlignHCenter);

    for (int index = 0; index < Headlines; ++index) {
        const Row &row = m_rows.emplace_back(makeRow(index));
        int column = 0;
        grid->addWidget(row.headline, index + 1, column++);
        for (QLabel *figure : row.figures)
            grid->addWidget(figure, index + 1, column++, Qt::AlignHCenter);
        grid->addWidget(row.use, index + 1, column);
    }
    grid->addWidget(
        plainLabel(Look::Small,
                   tr("★ marks the highest. A headline that attracts but does not describe is clickbait.")),
        Headlines + 1, 0, 1, -1);
    grid->setRowStretch(Headlines + 2, 1);
    m_rows[1].headline->setFocus();
}

HeadlineComparison::Row HeadlineComparison::makeRow(int index)
{
    Row row{new QLineEdit, std::vector<QLabel *>(Compared.size() + 1),
            new QPushButton(index == 0 ? tr("In use") : tr("Use"))};
    row.headline->setObjectName(u"headline%1"_s.arg(index));
    row.headline->setAccessibleName(index == 0 ? tr("The draft's headline")
                                               : tr("Other headline %1").arg(index));
    row.headline->setPlaceholderText(index == 0 ? tr("The draft has no headline")
                                                : tr("Try another headline"));
    row.headline->setReadOnly(index == 0);
    row.headline->setMinimumWidth(60 * fontMetrics().horizontalAdvance(u'0'));
    for (QLabel *&figure : row.figures)
        figure = plainLabel(Look::Strong);
    row.figures[0]->setObjectName(u"attractiveness%1"_s.arg(index));
    row.use->setObjectName(u"use%1"_s.arg(index));
    row.use->setAutoDefault(false);
    connect(row.headline, &QLineEdit::textEdited, this, [this] { Q_EMIT othersEdited(others()); });
    connect(row.use, &QPushButton::clicked, this, [this, index] { choose(index); });
    return row;
}

void HeadlineComparison::setHeadlines(const QString &current, const QStringList &others)
{
    const auto show = [](QLineEdit *edit, const QString &text) {
        edit->setText(text);
        edit->setCursorPosition(0);
    };
    show(m_rows.front().headline, current);
    if (others == this->others())
        return;
    for (int index = 1; index < std::ssize(m_rows); ++index)
        show(m_rows[index].headline, others.value(index - 1));
}

void HeadlineComparison::present(std::span<const Assessment> assessments)
{
    std::size_t next = 0;
    for (const Row &row : m_rows) {
        const bool isOwn = next == 0;
        const bool isScored =
            (isOwn || !row.headline->text().trimmed().isEmpty()) && next < assessments.size();
        QStringList spoken;
        for (std::size_t column = 0; column < row.figures.size(); ++column) {
            row.figures[column]->setText(isScored ? figureText(assessments, next, column) : QString());
            spoken += columnName(column) + u' ' + row.figures[column]->text();
        }
        row.headline->setAccessibleDescription(spoken.join(u", "));
        row.use->setEnabled(isScored && !isOwn);
        next += isScored ? 1 : 0;
    }
}

QStringList HeadlineComparison::others() const
{
    QStringList headlines;
    for (const Row &row : std::span(m_rows).subspan(1)) {
        if (!row.headline->text().trimmed().isEmpty())
            headlines += row.headline->text();
    }
    return headlines;
}

/// The two change places, so that no headline is lost.
void HeadlineComparison::choose(int index)
{
    const QString headline = m_rows[index].headline->text();
    m_rows[index].headline->setText(m_rows.front().headline->text());
    Q_EMIT chosen(headline, others());
}

} // namespace copydesk
