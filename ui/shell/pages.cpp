#include "ui/shell/pages.h"

#include "ui/library/library_page.h"
#include "ui/models/models_page.h"
#include "ui/rate/rate_page.h"
#include "ui/recommend/recommend_page.h"
#include "ui/study/study_page.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

template <typename Made>
PageInfo pageOf(const char *name)
{
    return {QString::fromLatin1(name).toLower(), QCoreApplication::translate("Pages", name),
            [](Workspace &workspace) -> Page * { return new Made(workspace); }};
}

} // namespace

const std::vector<PageInfo> &pages()
{
    static const std::vector<PageInfo> table{
        {u"check"_s, QCoreApplication::translate("Pages", "Check"), nullptr},
        pageOf<LibraryPage>("Library"),
        pageOf<RatePage>("Rate"),
        pageOf<StudyPage>("Study"),
        pageOf<ModelsPage>("Models"),
        pageOf<RecommendPage>("Recommend"),
    };
    return table;
}

} // namespace copydesk
