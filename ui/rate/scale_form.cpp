#include "ui/rate/scale_form.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int PastLastScale = MeasureCount;

/// The digit that enters a mark, which is also its button's id.
int digitOf(Mark mark)
{
    return mark == CannotJudge ? 0 : mark;
}

Mark markOfDigit(int digit)
{
    return digit == 0 ? CannotJudge : digit;
}

void setStyleFlag(QWidget *widget, const char *name, bool isSet)
{
    if (widget->property(name).toBool() != isSet) {
        widget->setProperty(name, isSet);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace

ScaleForm::ScaleForm(QWidget *parent)
    : QFrame(parent)
{
    setObjectName("scales");
    QVBoxLayout *layout = layOutAsCard(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(0);
    for (AspectGroup group = measures().front().group; const MeasureInfo &measure : measures()) {
        if (std::exchange(group, measure.group) != measure.group)
            layout->addStretch(1);
        m_scales[measure.id] = makeScale(measure);
        layout->addWidget(m_scales[measure.id].row, 3);
    }
    moveTo(0);
}

ScaleForm::Scale ScaleForm::makeScale(const MeasureInfo &measure)
{
    const Scale scale{new QFrame, new QButtonGroup(this)};
    setLook(scale.row, Look::Row);
    scale.row->setObjectName(measure.key);
    scale.row->setFocusPolicy(Qt::NoFocus);
    scale.row->setAccessibleName(measure.name + u". "_s + measure.question);
    scale.buttons->setExclusive(false);
    auto *layout = new QHBoxLayout(scale.row);
    layout->setContentsMargins(8, 1, 4, 1);
    layout->setSpacing(3);
    layout->addWidget(plainLabel(measure.id == Measure::Quality ? Look::Strong : Look::Plain, measure.name),
                      1);
    layout->addSpacing(6);
    for (const Mark mark : {1, 2, 3, 4, 5, CannotJudge}) {
        const QString meaning = mark == CannotJudge ? tr("Cannot judge (0)") : measure.anchorFor(mark);
        auto *button = new QToolButton;
        button->setText(signOf(mark));
        button->setToolTip(toolTipOf(meaning));
        button->setAccessibleName(u"%1 %2: %3"_s.arg(measure.name, button->text(), meaning));
        button->setProperty("mark", true);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        scale.buttons->addButton(button, digitOf(mark));
        layout->addSpacing(mark == CannotJudge ? 5 : 0);
        layout->addWidget(button);
    }
    connect(scale.buttons, &QButtonGroup::idClicked, this, [this, id = measure.id](int digit) {
        setMarks(m_marks); // Until the mark has been accepted.
        setFocus();
        Q_EMIT marked(id, markOfDigit(digit));
    });
    return scale;
}

void ScaleForm::setMarks(const Marks &marks, const Marks &reference)
{
    m_marks = marks;
    for (const MeasureInfo &measure : measures()) {
        const Scale &scale = m_scales[measure.id];
        QString description = tr("No mark yet");
        for (QAbstractButton *button : scale.buttons->buttons()) {
            const Mark mark = markOfDigit(scale.buttons->id(button));
            button->setChecked(mark == marks[measure.id]);
            setStyleFlag(button, "reference", mark == reference[measure.id]);
            if (button->isChecked())
                description = button->accessibleName();
        }
        scale.row->setAccessibleDescription(description);
    }
}

void ScaleForm::setCurrent(Measure measure, int after)
{
    moveTo(static_cast<int>(measure) + after);
}

void ScaleForm::keyPressEvent(QKeyEvent *event)
{
    // By its text, since on some keyboards a digit needs Shift.
    const int digit = event->text().size() == 1 ? event->text().front().digitValue() : -1;
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (isPlain && 0 <= digit && digit <= HighestRating) {
        if (!event->isAutoRepeat() && m_position < PastLastScale)
            Q_EMIT marked(static_cast<Measure>(m_position), markOfDigit(digit));
    } else if (isPlain && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        moveTo(std::clamp(m_position + (event->key() == Qt::Key_Up ? -1 : 1), 0, PastLastScale - 1));
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        moveTo(std::clamp(m_position - (event->key() == Qt::Key_Backspace ? 1 : 0), 0, PastLastScale - 1));
        Q_EMIT marked(static_cast<Measure>(m_position), NoMark);
    } else {
        event->ignore();
    }
}

void ScaleForm::moveTo(int position)
{
    const bool hadFocus = hasFocus();
    const auto shown = static_cast<Measure>(std::min(position, PastLastScale - 1));
    m_position = position;
    for (const MeasureInfo &measure : measures()) {
        QFrame *row = m_scales[measure.id].row;
        setStyleFlag(row, "current", static_cast<int>(measure.id) == position);
        // The focus is on the row, so that a screen reader says which scale it is. Tab stops only there.
        row->setFocusPolicy(measure.id == shown ? Qt::StrongFocus : Qt::NoFocus);
    }
    setFocusProxy(m_scales[shown].row);
    if (hadFocus)
        setFocus();
    Q_EMIT currentChanged(shown);
}

} // namespace copydesk
