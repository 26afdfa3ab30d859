#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/formats/Import.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QFileInfo>
#include <QListWidget>
#include <QScrollBar>

namespace mw {
namespace {

class FolderPanel : public QListWidget {
public:
    FolderPanel(QStringList files, Workspace& workspace, const Look& look)
        : m_files(std::move(files)), m_workspace(workspace), m_look(look)
    {
        const int unit = fontMetrics().height();
        setAccessibleName(Text::tr("Mazes in the folder"));
        setViewMode(IconMode);
        setMovement(Static);
        setWrapping(false);
        setUniformItemSizes(true);
        setTextElideMode(Qt::ElideMiddle);
        setIconSize({unit * 5, unit * 5});
        setGridSize({unit * 8, unit * 7});
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(unit * 7 + horizontalScrollBar()->sizeHint().height() + 8);
        for (const QString& file : std::as_const(m_files)) {
            addItem(QFileInfo(file).fileName());
            item(count() - 1)->setSizeHint(gridSize());
        }
        connect(this, &QListWidget::currentRowChanged, this, &FolderPanel::openFile, Qt::QueuedConnection);
        setCurrentRow(0);
        drawFrom(0);
    }

private:
    /// One after another, so that a file which is slow to read keeps no other work waiting.
    void drawFrom(int row)
    {
        if (row == count())
            return;
        const auto draw = [file = m_files[row], room = iconSize() * devicePixelRatioF(), look = m_look](const Task&) {
            QImage picture;
            const std::optional<QString> failure = failureOf(
                [&] { withinMemory([&] { picture = thumbnail(importFile(file).level().grid(), room, look); }); });
            return std::pair(picture, failure.value_or(QFileInfo(file).fileName()));
        };
        m_drawing.start(draw, [this, row](const std::pair<QImage, QString>& drawn) {
            item(row)->setIcon(drawn.first.isNull() ? style()->standardIcon(QStyle::SP_MessageBoxQuestion)
                                                    : QPixmap::fromImage(drawn.first));
            item(row)->setToolTip(plainToolTip(drawn.second));
            drawFrom(row + 1);
        });
    }

    void openFile(int row)
    {
        const QPointer<Tab> before = m_shown;
        const int tabs = m_workspace.count();
        if (row < 0 || row != currentRow() || !m_workspace.open(m_files[row], m_workspace.tab().mode()))
            return;
        m_shown = m_workspace.count() > tabs ? &m_workspace.tab() : nullptr;
        if (before && before != &m_workspace.tab() && m_workspace.indexOf(before) >= 0 &&
            !before->document().isModified())
            m_workspace.closeTab(*before);
        setFocus();
    }

    const QStringList m_files;
    Workspace& m_workspace;
    Look m_look;
    QPointer<Tab> m_shown; ///< The tab that this panel opened last.
    Job m_drawing;
};

} // namespace

QWidget* makeFolderPanel(const QStringList& files, Workspace& workspace, const Look& look)
{
    return new FolderPanel(files, workspace, look);
}

} // namespace mw
