#pragma once

#include "tests/support/Keys.h"
#include "tests/support/Support.h"
#include "ui/widgets/window/MainWindow.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace mw::test {

/// A real window, and a user's hands on it.
class Desk : public MainWindow {
public:
    /// As on a first launch, unless it `remembers`. Runs are instant.
    explicit Desk(const QStringList& files = {}, Mode mode = Mode::Play, bool remembers = false);
    Desk(const Level& level, Mode mode) : Desk({scratch("level.mwlevel", writeLevel(level))}, mode) {}

    /// One key after another, to whatever has the focus.
    template <class... Keys>
    void press(const Keys&... keys)
    {
        (pressOne(keys), ...);
    }
    /// The key in that place of a keyboard whose layout has it type `key`.
    void pressAt(int scanCode, Qt::Key key);
    void type(const QString& text) { QTest::keyClicks(focused(), text); }
    void mouse(QEvent::Type type, QPointF place, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void drag(const QList<QPoint>& cells, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void choose(const QString& action) { actionTable()[action]->trigger(); }
    /// Has the dialogs that open next answered in turn: with a button's text, or a file's path.
    void answer(const QStringList& answers);
    void clickButton(const QString& text);
    template <class Widget>
    Widget* named(const QString& name)
    {
        const QList<Widget*> all = findChildren<Widget*>();
        return *std::ranges::find_if(all, [&](const Widget* widget) { return widget->accessibleName() == name; });
    }

    bool settled()
    {
        return QTest::qWaitFor([this] { return !player().playback().isBusy(); }, 20'000);
    }
    /// Once all progress has been stored.
    Achievement bestWin(const Level& level);
    QString banner();
    /// All that the win card tells a screen reader; empty while there is none.
    QString verdict();
    QString rows() { return rowsOf(document().grid()); }
    QString queue() { return printProgram(player().game().queue()).simplified(); }
    QPoint botPlace() { return player().session().world().bot().position; }
    static QString rowsOf(const Grid& grid);
    QStringList questions;
    /// Sees each dialog before it is answered.
    std::function<void(QDialog&)> inspect = [](QDialog&) {};

private:
    QWidget* focused();
    void pressOne(const QString& keyName);
    void answerDialog();

    QStringList m_answers;
    QTimer m_answering;
};

} // namespace mw::test
