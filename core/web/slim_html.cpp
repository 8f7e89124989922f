#include "core/web/slim_html.h"

#include "core/documents/document.h"
#include "core/error.h"

#include <algorithm>
#include <array>
#include <vector>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using namespace std::string_view_literals;

constexpr std::array Textless{"script"sv,   "style"sv,  "svg"sv,    "math"sv,     "noscript"sv,
                              "template"sv, "iframe"sv, "select"sv, "textarea"sv, "noframes"sv,
                              "canvas"sv,   "video"sv,  "audio"sv};
/// These have no end tag, or need none, and cannot nest but within others.
constexpr std::array SelfEnding{"a"sv,      "br"sv,   "img"sv,  "meta"sv,  "link"sv,  "input"sv,
                                "source"sv, "td"sv,   "tr"sv,   "th"sv,    "hr"sv,    "col"sv,
                                "wbr"sv,    "area"sv, "base"sv, "embed"sv, "param"sv, "track"sv};
/// A parser reopens these in every later block, and caps that only for those with equal attributes.
constexpr std::array Formatting{"b"sv,     "i"sv,   "em"sv, "strong"sv, "font"sv, "u"sv,   "s"sv,
                                "small"sv, "big"sv, "tt"sv, "strike"sv, "code"sv, "nobr"sv};
constexpr std::array TellingAttributes{"class"sv, "id"sv,  "role"sv, "itemprop"sv, "hidden"sv,
                                       "style"sv, "alt"sv, "rel"sv,  "datetime"sv};
constexpr std::array MetaAttributes{"name"sv, "property"sv, "content"sv, "href"sv};

bool isAmong(std::string_view name, const auto &names)
{
    return std::ranges::find(names, name) != names.end();
}

char lowerAscii(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isHtmlSpace(char c)
{
    return static_cast<unsigned char>(c) <= ' ';
}

/// To a parser, what is within <title> and the like is text, in which a value could end the element.
std::string withoutTags(std::string_view value)
{
    return QByteArrayView(value).toByteArray().replace('<', "&lt;").toStdString();
}

class Slimmer
{
public:
    explicit Slimmer(std::string_view html)
        : m_rest(html)
    {
        while (!m_rest.empty()) {
            m_slim.markup += take(m_rest.find('<'));
            if (m_rest.starts_with("<!--"))
                skipPast("-->");
            else if (m_rest.starts_with("<!") || m_rest.starts_with("<?"))
                skipPast(">");
            else if (m_rest.starts_with("</"))
                takeEndTag();
            else if (!m_rest.empty())
                takeStartTag();
        }
    }

    SlimHtml result() && { return std::move(m_slim); }

private:
    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeUntil(auto isEnd)
    {
        return take(std::ranges::find_if(m_rest, isEnd) - m_rest.begin());
    }

    void skipPast(std::string_view end)
    {
        take(m_rest.find(end));
        take(end.size());
    }

    std::string takeName()
    {
        std::string name(
            takeUntil([](char c) { return isHtmlSpace(c) || c == '>' || c == '/' || c == '='; }));
        std::ranges::transform(name, name.begin(), lowerAscii);
        return name;
    }

    /// With its quotation marks.
    std::string_view takeValue()
    {
        takeUntil(std::not_fn(isHtmlSpace));
        if (!m_rest.starts_with('='))
            return {};
        take(1);
        takeUntil(std::not_fn(isHtmlSpace));
        if (m_rest.starts_with('"') || m_rest.starts_with('\''))
            return take(std::min(m_rest.find(m_rest.front(), 1), m_rest.size()) + 1);
        return takeUntil([](char c) { return isHtmlSpace(c) || c == '>'; });
    }

    std::string takeAttributes(std::string_view tag)
    {
        const bool isMeta = tag == "meta" || tag == "link";
        std::string kept;
        for (;;) {
            takeUntil([](char c) { return !isHtmlSpace(c) && c != '/'; });
            if (m_rest.empty() || m_rest.front() == '>')
                break;
            const std::string name = takeName();
            const std::string_view value = takeValue();
            if (isAmong(name, TellingAttributes) || (isMeta && isAmong(name, MetaAttributes)))
                kept.append(" ").append(name).append("=").append(value.empty() ? "''" : withoutTags(value));
            else if (name == "href")
                kept += " href=''";
        }
        take(1);
        return kept;
    }

    void takeStartTag()
    {
        take(1);
        if (m_rest.empty() || lowerAscii(m_rest.front()) < 'a' || lowerAscii(m_rest.front()) > 'z') {
            m_slim.markup += "&lt;";
            return;
        }
        const std::string_view before = m_rest;
        const std::string name = takeName();
        const std::string attributes = takeAttributes(name);
        const std::string_view tag = before.substr(0, before.size() - m_rest.size());
        const bool isEmpty = tag.ends_with("/>");
        if (isAmong(name, Textless)) {
            const std::string_view contents = isEmpty ? ""sv : takeContents(name);
            if (name == "script" && tag.find("ld+json") != std::string_view::npos)
                m_slim.linkedData.emplaceBack(contents.data(), static_cast<qsizetype>(contents.size()));
            return;
        }
        if (name == "form"
            && isAmong(name, m_open)) // A parser ignores it, and then never ends the outer one.
            return;
        m_slim.markup.append("<")
            .append(name)
            .append(isAmong(name, Formatting) ? ""sv : attributes)
            .append(">");
        if (!isAmong(name, SelfEnding))
            open(name);
    }

    void open(std::string_view name)
    {
        const auto endIfOpen = [this](std::string_view innermost) {
            if (!m_open.empty() && m_open.back() == innermost)
                m_open.pop_back();
        };
        // These need no end tag where the next of their kind follows.
        if (name == "p" || name == "li" || name == "dd" || name == "dt") {
            endIfOpen("p");
            endIfOpen(name);
        }
        if (name == "dd" || name == "dt")
            endIfOpen(name == "dd" ? "dt" : "dd");
        m_open.emplace_back(name);
        if (std::ssize(m_open) > DeepestNesting)
            throw Error(u"its elements are nested more than %1 deep"_s.arg(DeepestNesting));
    }

    /// Nothing, if the element is never closed: then what follows it is the rest of the page.
    std::string_view takeContents(const std::string &name)
    {
        if (isAmong(name, m_neverClosed))
            return {};
        for (auto end = m_rest.find("</"); end != std::string_view::npos; end = m_rest.find("</", end + 2)) {
            if (std::ranges::equal(m_rest.substr(end + 2, name.size()), name, {}, lowerAscii)) {
                const std::string_view contents = take(end);
                skipPast(">");
                return contents;
            }
        }
        m_neverClosed.push_back(name);
        return name == "script" || name == "style" ? take(m_rest.size()) : ""sv;
    }

    void takeEndTag()
    {
        take(2);
        const std::string name = takeName();
        skipPast(">");
        if (isAmong(name, m_open)) {
            // A parser may keep open what lies within, and its time grows with the square of the depth. So
            // once a page has left too much to it, they are ended here.
            for (; m_open.back() != name; m_open.pop_back()) {
                if (++m_leftOpen > DeepestNesting)
                    putEndTag(m_open.back());
            }
            m_open.pop_back();
        }
        putEndTag(name);
    }

    void putEndTag(std::string_view name) { m_slim.markup.append("</").append(name).append(">"); }

    std::string_view m_rest;
    std::vector<std::string> m_open;
    int m_leftOpen = 0;
    std::vector<std::string> m_neverClosed;
    SlimHtml m_slim;
};

} // namespace

SlimHtml slimHtml(std::string_view html)
{
    return Slimmer(html).result();
}

} // namespace copydesk
