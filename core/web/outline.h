#pragma once

#include <QHash>
#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace copydesk {

/// What an element's tag and names say that it is.
enum class Purpose : std::uint8_t {
    Unknown,
    Story,     ///< The article, or its body.
    Header,    ///< What stands above a story or a page.
    Furniture, ///< Navigation, adverts, captions, related links and the like.
    Comments,
    Hidden, ///< Until a script shows it, if one does.
};

/// An HTML page as its runs of visible text, and the elements that they lie in.
struct Outline {
    struct Element {
        int parent = 0; ///< Elements are in document order, and the first is the root.
        int end = 0;    ///< Just past its last descendant.
        std::string tag;
        std::string classes;
        Purpose purpose = Purpose::Unknown;
        std::size_t blocks = 0; ///< How many lie within it.

        bool isHeading() const { return tag.size() == 2 && tag[0] == 'h' && tag[1] <= '6'; }
    };

    struct Block {
        int element = 0;
        QString text;
        qsizetype linked = 0; ///< How much of the text is in links.

        double linkShare() const { return static_cast<double>(linked) / static_cast<double>(text.size()); }
    };

    std::vector<Element> elements;
    std::vector<Block> blocks;
    /// <meta> by name in lower case, with "<title>", "<canonical>" and "<time>" for those elements.
    QHash<QString, QString> meta;
    QByteArrayList linkedData;
    QStringList pictureTexts;

    bool holds(int ancestor, int element) const
    {
        return ancestor <= element && element < elements[ancestor].end;
    }
};

/// Throws Error, with a clause that says why, if the page is past the limits.
Outline outlineOf(std::string_view utf8);

/// "&amp;" becomes "&", and so on. All else stays as it is.
QString withEntitiesDecoded(const QString &text);

} // namespace copydesk
