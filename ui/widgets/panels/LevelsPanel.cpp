#include "core/play/Stars.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QApplication>
#include <QListView>
#include <QPainter>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <Qt>

namespace mw {
namespace {

constexpr QSize thumbnailSize(48, 36);
constexpr int mostCellsForStars = 2'000'000; // Finding them means hashing the level after each edit.

constexpr int chapterRole = Qt::UserRole; // The title of the chapter that begins with the row.

/// Puts a chapter's title above its first level.
class ChapterDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return index.data(Qt::SizeHintRole).toSize() + QSize(0, headingHeight(option, index));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem below = option;
        below.rect.setTop(option.rect.top() + headingHeight(option, index));
        QStyledItemDelegate::paint(painter, below, index);
        painter->setFont(scaledFont(1, QFont::Bold));
        painter->setPen(option.palette.text().color());
        painter->drawText(QRect(option.rect.topLeft(), below.rect.topRight()).adjusted(2, 0, 0, -3), Qt::AlignBottom,
                          index.data(chapterRole).toString());
    }

private:
    static int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        return index.data(chapterRole).toString().isEmpty() ? 0 : option.fontMetrics.height() + 10;
    }
};

/// Thumbnails and stars are worked out as rows come into view.
class LevelList : public QAbstractListModel {
public:
    LevelList(const Settings& settings, Profile& profile) : m_settings(settings), m_profile(profile) {}

    /// The levels must outlive their showing.
    void show(const QList<Level>* levels)
    {
        beginResetModel();
        m_levels = levels;
        m_rows = levels ? static_cast<int>(levels->size()) : 0;
        m_cache.clear();
        endResetModel();
    }
    int rowCount(const QModelIndex&) const override { return m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.row() >= m_rows || index.row() >= m_levels->size())
            return {};
        if (role == chapterRole) {
            const QString& chapter = m_levels->at(index.row()).teaching.chapter;
            const bool begins = index.row() == 0 || m_levels->at(index.row() - 1).teaching.chapter != chapter;
            return begins ? chapter.simplified() : QString();
        }
        if (role == Qt::SizeHintRole)
            return QSize(1, std::max(thumbnailSize.height(), 2 * QFontMetrics(QApplication::font()).height()) + 4);
        if (role != Qt::DisplayRole && role != Qt::DecorationRole)
            return {};
        if (!m_cache.contains(index.row()))
            m_cache[index.row()] = describe(index.row());
        return role == Qt::DisplayRole ? QVariant(m_cache[index.row()].first) : m_cache[index.row()].second;
    }

private:
    std::pair<QString, QIcon> describe(int row) const
    {
        const Level& level = m_levels->at(row);
        const auto best =
            level.grid().cellCount() < mostCellsForStars ? m_profile.progress().best(contentId(level)) : std::nullopt;
        const QImage maze = thumbnail(level.gridForPlayer(), thumbnailSize * 2, lookOf(m_settings));
        QPixmap picture(thumbnailSize * 2);
        picture.fill(Qt::transparent);
        QPainter(&picture).drawImage(picture.rect().center() - maze.rect().center(), maze);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        return {QString("%1. %2\n%3")
                    .arg(QString::number(row + 1), level.caption().simplified(),
                         (level.grid().cellCount() < mostCellsForStars ? starText(best ? best->stars : 0) : QString()) +
                             (best && best->assisted ? Text::tr(" with help") : QString())),
                icon};
    }

    const Settings& m_settings;
    Profile& m_profile;
    const QList<Level>* m_levels = nullptr;
    int m_rows = 0;
    mutable QHash<int, std::pair<QString, QIcon>> m_cache;
};

class LevelsPanel : public Panel {
public:
    LevelsPanel(Workspace& workspace, const Settings& settings, Profile& profile, Actions& actions)
        : Panel({240, 300}), m_settings(settings), m_profile(profile), m_model(settings, profile)
    {
        addList(m_list, Text::tr("Levels"));
        m_list->setModel(&m_model);
        m_list->setIconSize(thumbnailSize);
        m_list->setItemDelegate(new ChapterDelegate(m_list));
        m_list->setSpacing(1);
        m_player->setFocusPolicy(Qt::TabFocus);
        m_player->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* row = new QHBoxLayout(m_packButtons);
        row->setContentsMargins({});
        row->setSpacing(2);
        for (const char* id : {"pack.add", "pack.import", "pack.chapter", "pack.duplicate", "pack.remove",
                               "pack.moveUp", "pack.moveDown"})
            row->addWidget(buttonFor(actions[id], Qt::ToolButtonIconOnly));

        column().addWidget(m_packButtons);
        column().addWidget(m_player);

        const auto choose = [&workspace](const QModelIndex& index) { workspace.goToLevel(index.row()); };
        connect(m_list, &QListView::clicked, this, choose);
        connect(m_list, &QListView::activated, this, choose);
        connect(m_player, &QToolButton::clicked, actions["class.player"], &QAction::trigger);
        connect(&profile, &Profile::progressChanged, this, [this] { reload(); });
    }

private:
    /// A replay's tab goes on showing the pack that it was opened from.
    void attach(Tab& tab) override
    {
        Document* document = &tab.homeTab().document();
        Document* pack = document->isPack() ? document : nullptr;
        if (pack == m_pack && m_model.rowCount({}) > 0)
            return;
        if (m_pack)
            m_pack->disconnect(this);
        m_pack = pack;
        if (pack) {
            connect(pack, &Document::edited, this, &LevelsPanel::reload);
            connect(pack, &QObject::destroyed, this, [this] { m_model.show(&campaign().levels); });
        }
        reload();
    }

    void reload()
    {
        m_model.show(m_pack ? &m_pack->pack().levels : &campaign().levels);
        m_needsRow = true;
        if (current())
            refresh(*current());
    }

    void refresh(Tab& tab) override
    {
        if (m_look != lookOf(m_settings)) {
            m_look = lookOf(m_settings);
            return reload();
        }
        attach(tab);
        const int row = m_pack ? m_pack->position().level : tab.campaignIndex.value_or(-1);
        if (m_needsRow || m_row != row) {
            m_needsRow = false;
            m_row = row;
            m_list->setCurrentIndex(m_model.index(row));
        }
        m_packButtons->setVisible(tab.mode() == Mode::Edit);
        m_player->setVisible(tab.mode() == Mode::Play);
        m_player->setText(Text::tr("Playing as %1").arg(plainCaption(m_profile.shownName())));
    }

    const Settings& m_settings;
    Profile& m_profile;
    Look m_look = lookOf(m_settings);
    LevelList m_model;
    QListView* m_list = new QListView;
    QWidget* m_packButtons = new QWidget;
    QToolButton* m_player = new QToolButton;
    QPointer<Document> m_pack; ///< Null while the campaign is shown.
    int m_row = -1;
    bool m_needsRow = true;
};

} // namespace

Panel* makeLevelsPanel(Workspace& workspace, const Settings& settings, Profile& profile, Actions& actions)
{
    return new LevelsPanel(workspace, settings, profile, actions);
}

} // namespace mw
