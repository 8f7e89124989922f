#include "core/library/draft.h"

#include <QUuid>

namespace copydesk {

MarkedText MarkedText::part(Span span) const
{
    MarkedText result{span.in(text).toString(), {}};
    for (TextMark mark : marks) {
        mark.span = {std::max(mark.span.start, span.start) - span.start,
                     std::min(mark.span.end, span.end) - span.start};
        if (mark.span.length() > 0)
            result.marks.push_back(mark);
    }
    return result;
}

void MarkedText::append(const MarkedText &other)
{
    const int offset = static_cast<int>(text.size());
    text += other.text;
    for (TextMark mark : other.marks) {
        mark.span = {mark.span.start + offset, mark.span.end + offset};
        marks.push_back(mark);
    }
}

Draft Draft::blank()
{
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

MarkedText Draft::whole() const
{
    MarkedText whole{layout.beforeHeadline, {}};
    if (!headline.text.isEmpty()) {
        whole.append(headline);
        whole.text += layout.afterHeadline;
        if (!body.text.isEmpty() && !layout.afterHeadline.contains(u'\n'))
            whole.text += Layout().afterHeadline;
    }
    whole.append(body);
    return whole;
}

} // namespace copydesk
