#include "core/base/ListText.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace mw {

void SingleKeyEdit::keyPressEvent(QKeyEvent* event)
{
    if (const int key = event->key();
        key != Qt::Key_unknown && key != Qt::Key_AltGr && (key < Qt::Key_Shift || key > Qt::Key_Alt))
        setKeySequence(QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key)));
}

void keysDialog(QWidget* parent, Actions& actions, bool editable)
{
    FormDialog dialog(parent, Text::tr("Keys"));
    auto* search = dialog.add(Text::tr("&Find"), new QLineEdit);
    auto* tree = dialog.add({}, new QTreeWidget);
    tree->setAccessibleName(Text::tr("Keys"));
    tree->setHeaderLabels({Text::tr("Action"), Text::tr("Mode"), Text::tr("Keys"), Text::tr("Clashes with")});
    tree->setRootIsDecorated(false);
    tree->setMinimumSize(640, 380);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Actions::Scope scope : actions.mode() == Mode::Play
                                          ? std::array{Actions::InPlay, Actions::Always, Actions::InEdit}
                                          : std::array{Actions::InEdit, Actions::Always, Actions::InPlay}) {
        for (const Actions::Entry& entry : actions.entries()) {
            if (entry.scope == scope && (editable || !entry.keys.isEmpty()))
                (new QTreeWidgetItem(tree, {entry.plainName(),
                                            QStringList{Text::tr("Both"), Text::tr("Play"), Text::tr("Edit")}[scope]}))
                    ->setData(0, Qt::UserRole, entry.id);
        }
    }
    const auto entryOf = [&](const QTreeWidgetItem* item) -> const Actions::Entry& {
        return actions.entry(item->data(0, Qt::UserRole).toString());
    };
    const auto refresh = [&] {
        for (int row = 0; row < tree->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = tree->topLevelItem(row);
            item->setText(2, entryOf(item).keysText());
            item->setText(3, listText(actions.conflictsOf(entryOf(item))));
            item->setHidden(!(item->text(0) + ' ' + item->text(2)).contains(search->text(), Qt::CaseInsensitive));
        }
    };
    QObject::connect(search, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(&actions, &Actions::keysChanged, &dialog, refresh);
    refresh();
    tree->setCurrentItem(tree->topLevelItem(0));
    search->setFocus();

    if (editable) {
        const auto* key = dialog.add(Text::tr("&New key"), new SingleKeyEdit);
        const auto bind = [&](const QList<QKeySequence>& keys) { actions.bind(entryOf(tree->currentItem()).id, keys); };
        QObject::connect(key, &QKeySequenceEdit::keySequenceChanged, &dialog, [bind](const QKeySequence& pressed) {
            if (!pressed.isEmpty())
                bind({pressed});
        });
        dialog.addButton(Text::tr("N&o Key"), [bind] { bind({}); });
        dialog.addButton(Text::tr("&Default"), [&, bind] { bind(entryOf(tree->currentItem()).defaults); });
        dialog.addButton(Text::tr("&Restore All Defaults"), [&] {
            for (const Actions::Entry& entry : actions.entries()) {
                if (entry.keys != entry.defaults)
                    actions.bind(entry.id, entry.defaults);
            }
        });
    } else {
        dialog.add(
            {},
            plainLabel(Text::tr(
                "In Edit, the arrows move the cursor and Enter uses the tool. Shift+arrows select, Alt+arrows move the "
                "selection, and Ctrl+arrows toggle a thin wall. Ctrl+wheel zooms; Space or the middle button pans.")));
    }
    dialog.exec();
}

} // namespace mw
