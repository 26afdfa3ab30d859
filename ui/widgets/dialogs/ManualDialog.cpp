#include "core/base/Files.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QHBoxLayout>
#include <QListWidget>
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
        QImage picture = QImage::fromData(resource.toByteArray())
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

} // namespace

void manualDialog(QWidget* parent)
{
    static const QStringList pages{"playing",  "course", "programs", "language",  "editing", "shapes", "printing",
                                   "teaching", "class",  "bots",     "importing", "files",   "cli"};
    auto* dialog = new FormDialog(parent, Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* contents = new QListWidget;
    auto* text = new PageBrowser;
    contents->setAccessibleName(Text::tr("Contents"));
    text->setAccessibleName(Text::tr("Manual"));
    text->document()->setDocumentMargin(14);
    for (const QString& page : pages)
        contents->addItem(QString::fromUtf8(readFile(":/docs/" + page + ".md")).section('\n', 0, 0).mid(2));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    QObject::connect(contents, &QListWidget::currentRowChanged, text,
                     [text](int row) { text->setSource("qrc:/docs/" + pages.value(row) + ".md"); });
    QObject::connect(text, &QTextBrowser::sourceChanged, contents, [contents, text](const QUrl& url) {
        tidyTables(*text->document());
        wrapCode(*text->document());
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(pages.indexOf(url.fileName().chopped(3))));
    });
    contents->setCurrentRow(0);
    auto* row = new QHBoxLayout(dialog->add({}, new QWidget));
    row->setContentsMargins({});
    row->addWidget(contents);
    row->addWidget(text);
    dialog->resize(parent->size().boundedTo({1000, 800}) * 0.92);
    dialog->show();
}

} // namespace mw
