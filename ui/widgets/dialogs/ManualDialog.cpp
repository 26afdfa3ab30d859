#include "core/base/Files.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace mw {

namespace {

/// Qt's Markdown tables have double borders and no padding, and style sheets do not reach them.
void tidyTables(const QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(4);
            format.setMargin(6);
            table->setFormat(format);
        }
    }
}

void wrapCode(const QTextDocument& document)
{
    QTextBlockFormat wrapping;
    wrapping.setNonBreakableLines(false);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        QTextCursor(block).mergeBlockFormat(wrapping);
}

class PageBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        constexpr int pictureWidth = 600;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        picture = picture.scaledToWidth(qRound(std::min(pictureWidth, picture.width()) * devicePixelRatioF()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

/// The headings and links of the manual's own table of contents. Only a link has a page.
void listPages(QListWidget& contents)
{
    static const QRegularExpression entry(R"(^## (.+)$|^- \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(readFile(":/docs/README.md")))) {
        const bool isHeading = match.hasCaptured(1);
        auto* item = new QListWidgetItem(match.captured(isHeading ? 1 : 2), &contents);
        if (isHeading) {
            QFont bold = contents.font();
            bold.setBold(true);
            item->setFont(bold);
            item->setFlags(Qt::NoItemFlags);
        } else {
            item->setData(Qt::UserRole, QUrl("qrc:/docs/" + match.captured(3)));
        }
    }
}

QListWidgetItem* itemOf(const QListWidget& contents, const QUrl& page)
{
    for (int row = 0; row < contents.count(); ++row) {
        if (contents.item(row)->data(Qt::UserRole).toUrl().fileName() == page.fileName())
            return contents.item(row);
    }
    return nullptr;
}

} // namespace

void manualDialog(QWidget* parent)
{
    auto* dialog = new FormDialog(parent, Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* contents = new QListWidget;
    auto* text = new PageBrowser;
    contents->setAccessibleName(Text::tr("Contents"));
    text->setAccessibleName(Text::tr("Manual"));
    text->document()->setDocumentMargin(14);
    listPages(*contents);
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    QObject::connect(contents, &QListWidget::currentItemChanged, text,
                     [text](const QListWidgetItem* item) { text->setSource(item->data(Qt::UserRole).toUrl()); });
    QObject::connect(text, &QTextBrowser::sourceChanged, contents, [contents, text](const QUrl& url) {
        tidyTables(*text->document());
        wrapCode(*text->document());
        const QSignalBlocker quiet(contents);
        contents->setCurrentItem(itemOf(*contents, url));
    });
    contents->setCurrentRow(1);
    auto* row = new QHBoxLayout(dialog->add({}, new QWidget));
    row->setContentsMargins({});
    row->addWidget(contents);
    row->addWidget(text);
    dialog->resize(parent->size().boundedTo({1000, 800}) * 0.92);
    dialog->show();
}

} // namespace mw
