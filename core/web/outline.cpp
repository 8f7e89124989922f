#include "core/web/outline.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/web/purpose.h"
#include "core/web/slim_html.h"

#include <QRegularExpression>
#include <gumbo.h>

#include <memory_resource>
#include <span>
#include <unordered_set>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A parsed page. Its nodes lie in one arena, which is quicker, and spares gumbo's recursive clean-up.
class HtmlTree
{
public:
    /// Throws Error.
    explicit HtmlTree(std::string_view html)
        : m_room(std::min(LeastRoom + RoomPerByte * html.size(), MostRoom))
    {
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        options.userdata = this;
        options.allocator = [](void *tree, std::size_t size) {
            return static_cast<HtmlTree *>(tree)->allocate(size);
        };
        options.deallocator = [](void * /*tree*/, void * /*memory*/) {};
        m_root = gumbo_parse_with_options(&options, html.data(), html.size())->root;
    }

    const GumboNode &root() const { return *m_root; }

private:
    // A parser copies a link that is left open into every later paragraph, so a small page can be a vast
    // tree.
    static constexpr std::size_t LeastRoom = 10'000'000;
    static constexpr std::size_t RoomPerByte = 400;
    static constexpr std::size_t MostRoom = 1'000'000'000;

    /// Gumbo holds nothing but what this gives it, so it can be left by an exception.
    void *allocate(std::size_t size)
    {
        if (size > m_room)
            throw Error(u"its markup is too tangled to be read in the memory that a page may take"_s);
        m_room -= size;
        return m_arena.allocate(size, alignof(void *));
    }

    std::size_t m_room;
    std::pmr::monotonic_buffer_resource m_arena;
    const GumboNode *m_root = nullptr;
};

const GumboNode &childOf(const GumboNode &node, unsigned index)
{
    return *static_cast<const GumboNode *>(node.v.element.children.data[index]);
}

const char *attributeOf(const GumboElement &element, const char *name)
{
    const GumboAttribute *attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute != nullptr ? attribute->value : "";
}

bool hasAttribute(const GumboElement &element, const char *name)
{
    return gumbo_get_attribute(&element.attributes, name) != nullptr;
}

bool isInlineTag(std::string_view tag)
{
    // The empty name is that of any custom element.
    static const std::unordered_set<std::string_view> tags{
        "",    "a",   "span", "b",       "i",    "em",   "strong", "u",    "s",    "font", "small", "big",
        "sub", "sup", "abbr", "acronym", "cite", "code", "q",      "mark", "time", "ins",  "img",   "wbr",
        "tt",  "kbd", "var",  "dfn",     "bdi",  "nobr", "td",     "th",   "meta", "link"};
    return tags.contains(tag);
}

bool isOutOfSight(const GumboElement &element)
{
    static const QRegularExpression style(uR"(display\s*:\s*none|visibility\s*:\s*hidden)"_s);
    if (element.tag == GUMBO_TAG_HTML || element.tag == GUMBO_TAG_BODY) // Scripts reveal these.
        return false;
    const std::string_view classes = attributeOf(element, "class");
    const auto isNamed = [&](std::string_view name) { return classes.find(name) != std::string_view::npos; };
    return hasAttribute(element, "hidden") || isNamed("sr-only") || isNamed("screen-reader")
           || isNamed("visually-hidden") || isNamed("visuallyhidden")
           || (hasAttribute(element, "style")
               && style.match(QString::fromUtf8(attributeOf(element, "style"))).hasMatch());
}

class Outliner
{
public:
    explicit Outliner(const GumboNode &root)
    {
        enter(root);
        while (!m_path.empty()) {
            Step &step = m_path.back();
            if (step.nextChild == step.node->v.element.children.length) {
                leave();
                continue;
            }
            const GumboNode &child = childOf(*step.node, step.nextChild++);
            if (child.type == GUMBO_NODE_ELEMENT)
                enter(child);
            else if (child.type == GUMBO_NODE_TEXT || child.type == GUMBO_NODE_WHITESPACE)
                addText(QString::fromUtf8(child.v.text.text));
        }
    }

    Outline result() && { return std::move(m_outline); }

private:
    struct Step {
        const GumboNode *node = nullptr;
        int element = 0;
        int block = 0; ///< The nearest element that is not inline.
        bool isInLink = false;
        std::size_t blocksBefore = 0;
        unsigned nextChild = 0;
    };

    void enter(const GumboNode &node)
    {
        const GumboElement &source = node.v.element;
        noteDetails(node);
        const std::string tag = gumbo_normalized_tagname(source.tag);
        const bool isHidden = isOutOfSight(source);
        if (source.tag == GUMBO_TAG_TITLE || source.tag == GUMBO_TAG_DEL || (isHidden && isInlineTag(tag)))
            return;
        const std::string classes = attributeOf(source, "class");
        const Purpose purpose = isHidden ? Purpose::Hidden
                                         : purposeOf(tag, classes + ' ' + attributeOf(source, "id") + ' '
                                                              + attributeOf(source, "role") + ' '
                                                              + attributeOf(source, "itemprop"));
        const Step outer = m_path.empty() ? Step() : m_path.back();
        const int index = static_cast<int>(m_outline.elements.size());
        m_outline.elements.push_back({outer.element, 0, tag, classes, purpose});

        // A caption in a <span> stands alone, but a name in a sentence is part of that sentence.
        const bool isBlock =
            !isInlineTag(tag)
            || (purpose >= Purpose::Furniture && m_text.isEmpty() && source.tag != GUMBO_TAG_A);
        if (isBlock)
            endBlock();
        else if (source.tag == GUMBO_TAG_TD || source.tag == GUMBO_TAG_TH)
            addText(u" "_s);
        m_path.push_back({&node, index, isBlock ? index : outer.block,
                          outer.isInLink || (source.tag == GUMBO_TAG_A && hasAttribute(source, "href")),
                          m_outline.blocks.size()});
    }

    void leave()
    {
        const Step &step = m_path.back();
        if (step.block == step.element)
            endBlock();
        m_outline.elements[step.element].end = static_cast<int>(m_outline.elements.size());
        m_outline.elements[step.element].blocks = m_outline.blocks.size() - step.blocksBefore;
        m_path.pop_back();
    }

    void addText(const QString &text)
    {
        const qsizetype before = m_text.size();
        for (const QChar character : text) {
            if (character.isSpace()) {
                m_isSpacePending = !m_text.isEmpty();
            } else if (character != u'\u00AD' && character != u'\u200B' && character != u'\uFEFF') {
                if (std::exchange(m_isSpacePending, false))
                    m_text += u' ';
                m_text += character;
            }
        }
        if (m_path.back().isInLink)
            m_linked += m_text.size() - before;
    }

    void endBlock()
    {
        if (!m_text.isEmpty())
            m_outline.blocks.push_back(
                {m_path.back().block, std::exchange(m_text, {}), std::exchange(m_linked, 0)});
        m_isSpacePending = false;
    }

    void noteDetails(const GumboNode &node)
    {
        const GumboElement &element = node.v.element;
        const auto value = [&](const char *name) {
            return QString::fromUtf8(attributeOf(element, name)).simplified();
        };
        const auto note = [&](const QString &name, const QString &text) {
            if (!name.isEmpty() && !text.isEmpty() && !m_outline.meta.contains(name))
                m_outline.meta.insert(name, text);
        };
        if (element.tag == GUMBO_TAG_META) {
            for (const char *name : {"name", "property", "itemprop"})
                note(value(name).toLower(), value("content"));
        } else if (element.tag == GUMBO_TAG_LINK && value("rel") == u"canonical") {
            note(u"<canonical>"_s, value("href"));
        } else if (element.tag == GUMBO_TAG_TIME) {
            note(u"<time>"_s, value("datetime"));
        } else if (element.tag == GUMBO_TAG_TITLE && element.children.length > 0) {
            note(u"<title>"_s, QString::fromUtf8(childOf(node, 0).v.text.text).simplified());
        } else if (element.tag == GUMBO_TAG_IMG && hasAttribute(element, "alt")) {
            m_outline.pictureTexts += value("alt");
        }
    }

    Outline m_outline;
    std::vector<Step> m_path;
    QString m_text;
    qsizetype m_linked = 0;
    bool m_isSpacePending = false;
};

QString decodedEntity(const QString &entity)
{
    const QByteArray html = "<body>." + entity.toLatin1();
    const HtmlTree tree(viewOf(html));
    const QString text = QString::fromUtf8(childOf(childOf(tree.root(), 1), 0).v.text.text).sliced(1);
    // HTML would read "&notes;" as "¬es;".
    return text.size() > 2 ? entity : text;
}

} // namespace

Outline outlineOf(std::string_view utf8)
{
    const SlimHtml slim = slimHtml(utf8);
    Outline outline = Outliner(HtmlTree(slim.markup).root()).result();
    outline.linkedData = slim.linkedData;
    return outline;
}

QString withEntitiesDecoded(const QString &text)
{
    static const QRegularExpression entity(
        uR"(&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,7}|#[xX][[:xdigit:]]{1,6});)"_s);
    if (!text.contains(u'&'))
        return text;
    QString decoded;
    qsizetype from = 0;
    for (const auto &match : entity.globalMatch(text)) {
        decoded += QStringView(text).sliced(from, match.capturedStart() - from);
        decoded += decodedEntity(match.captured());
        from = match.capturedEnd();
    }
    return from == 0 ? text : decoded.append(QStringView(text).sliced(from));
}

} // namespace copydesk
