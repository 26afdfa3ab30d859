#include "tests/support/Desk.h"

#include "core/formats/MazeKeys.h"
#include "tests/support/Sandbox.h"
#include "ui/drawing/Drawing.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QSpontaneKeyEvent>

namespace mw::test {
namespace {

QAbstractButton* buttonIn(const QWidget& parent, const QString& text)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text().remove('&') == text || button->accessibleName() == text))
            return button;
    }
    return nullptr;
}

} // namespace

Desk::Desk(const QStringList& files, Mode mode, bool remembers)
{
    if (!remembers) {
        forgetUserData();
        settings().set(Option::Direct, false);
        settings().setProgramView(ProgramView::Terminal);
        profile().setPlayer("Player");
        for (const Actions::Entry& entry : actionTable().entries())
            actionTable().bind(entry.id, entry.defaults);
    }
    settings().setSpeed({Speed::instant});
    connect(&m_answering, &QTimer::timeout, this, &Desk::answerDialog);
    m_answering.start(20);
    if (remembers)
        answer({"Restore"});
    launch(files, mode);
    activateWindow();
    if (!remembers && !QTest::qWaitForWindowActive(this))
        qFatal("The window did not become active.");
    QTest::qWait(remembers ? 100 : 0);
    m_answers.clear();
}

QWidget* Desk::focused()
{
    if (QApplication::activeWindow() != this) {
        activateWindow();
        QTest::qWait(5);
    }
    return focusWidget() ? focusWidget() : this;
}

void Desk::pressOne(const QString& keyName)
{
    const QKeyCombination combination = QKeySequence(keyName)[0];
    QTest::keyClick(focused(), combination.key(), combination.keyboardModifiers());
}

void Desk::pressAt(int scanCode, Qt::Key key)
{
    // QTest cannot give a key a place, so this does what the window system does with one.
    QKeyEvent offer(QEvent::ShortcutOverride, key, {}, scanCode, 0, 0);
    offer.ignore();
    QApplication::sendEvent(focused(), &offer);
    if (!offer.isAccepted())
        return QTest::keyClick(focused(), key);
    QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(focused(), &event);
}

void Desk::mouse(QEvent::Type type, QPointF place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    const QPointF point = tab().view().viewportTransform().map(place);
    QMouseEvent event(type, point, tab().view().viewport()->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
    QApplication::sendEvent(tab().view().viewport(), &event);
}

void Desk::drag(const QList<QPoint>& cells, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    mouse(QEvent::MouseButtonPress, Squares::centre(cells.front()), button, modifiers);
    for (const QPoint cell : cells)
        mouse(QEvent::MouseMove, Squares::centre(cell), button, modifiers);
    mouse(QEvent::MouseButtonRelease, Squares::centre(cells.back()), button, modifiers);
}

void Desk::answer(const QStringList& answers)
{
    m_answers = answers;
}

// A dialog that no answer waits for is noted and dismissed, so that no test hangs on it.
void Desk::answerDialog()
{
    if (QWidget* popup = QApplication::activePopupWidget(); popup && m_answers.isEmpty())
        popup->close();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog))
        return;
    inspect(*dialog);
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    questions.append(box ? box->text() : dialog->windowTitle());
    if (m_answers.isEmpty())
        return dialog->reject();
    if (QAbstractButton* button = buttonIn(*dialog, m_answers.front())) {
        if (button->isEnabled()) {
            m_answers.removeFirst();
            QMetaObject::invokeMethod(button, "click", Qt::QueuedConnection);
        }
        return;
    }
    auto* field = qobject_cast<QFileDialog*>(dialog) ? dialog->findChild<QLineEdit*>("fileNameEdit")
                                                     : dialog->findChild<QLineEdit*>();
    // A file that is selected in the list would count for more than the name typed.
    if (auto* files = dialog->findChild<QListView*>("listView"))
        files->clearSelection();
    if (field)
        field->setText(m_answers.takeFirst());
    QMetaObject::invokeMethod(dialog, "accept");
}

void Desk::clickButton(const QString& text)
{
    QAbstractButton* button = buttonIn(*this, text);
    QVERIFY2(button, qPrintable(text));
    QTest::mouseClick(button, Qt::LeftButton);
}

Achievement Desk::bestWin(const Level& level)
{
    Achievement best;
    QEventLoop loop;
    profile().withProgress(
        &loop, [id = contentId(level)](const Progress& progress) { return progress.best(id); },
        [&](const std::optional<Achievement>& win) {
            best = win.value_or(Achievement());
            loop.quit();
        });
    loop.exec();
    return best;
}

QString Desk::banner()
{
    return tab().banner().isHidden() ? QString() : tab().banner().findChild<QLabel*>("message")->text();
}

QString Desk::verdict()
{
    const auto* card = tab().findChild<QWidget*>("win");
    return card && !card->isHidden() ? card->accessibleName() : QString();
}

QString Desk::rowsOf(const Grid& grid)
{
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        text += ' ';
        appendTileRow(text, grid, y);
    }
    return text.trimmed();
}

} // namespace mw::test
