#pragma once

#include "ui/model/assist/LossWatcher.h"
#include "ui/model/assist/Tutor.h"
#include "ui/model/document/Recovery.h"
#include "ui/model/play/ReplayRecorder.h"
#include "ui/model/profile/AttemptLog.h"
#include "ui/model/profile/Referee.h"
#include "ui/model/program/Listing.h"
#include "ui/model/program/MacroRecorder.h"
#include "ui/widgets/common/Banner.h"
#include "ui/widgets/common/Mode.h"
#include "ui/widgets/editor/Editor.h"
#include "ui/widgets/play/MazeStrip.h"
#include "ui/widgets/play/PlayScene.h"
#include "ui/widgets/play/WinCard.h"
#include "ui/widgets/tabs/Brief.h"
#include "ui/widgets/tabs/Shared.h"

class QSlider;
class QTabBar;

namespace mw {

/// One open document, with its own mode, view and two histories.
class Tab : public QWidget {
    Q_OBJECT
public:
    Tab(std::unique_ptr<Document> document, const Shared& shared, Mode mode, std::optional<int> campaignPlace);
    ~Tab() override;

    Document& document() { return *m_document; }
    MazeView& view() { return m_view; }
    Editor& editor() { return m_editor; }
    Player& player() { return m_player; }
    ProgramEditor& program() { return m_program; }
    Listing& listing() { return m_listing; }
    MacroRecorder& macroRecorder() { return m_macroRecorder; }
    ReplayRecorder& replayRecorder() { return m_replayRecorder; }
    Assistant& assistant() { return m_assistant; }
    Tutor& tutor() { return m_tutor; }
    WinCard& winCard();
    PlayScene& playScene() { return m_playScene; }
    Banner& banner() { return *m_banner; }
    Recovery& recovery() { return m_recovery; }
    LiveCheck& check() { return m_check; }
    Referee& referee() { return m_referee; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    QUndoStack& history() { return m_mode == Mode::Edit ? m_document->history() : m_player.session().history(); }
    /// Commits a stroke or a field that is under way, so that what follows sees the document as the user does.
    void settle();
    /// Goes to one of a program level's mazes.
    void showMaze(int maze);
    /// Plays the level afresh with the bot on that cell.
    void playFrom(QPoint cell);
    /// Whether the user may be offered a change to its rules. A pack counts only once they have edited it, since
    /// students get their lessons that way.
    bool isUsersOwn() const;

    bool mayEdit() const { return !m_document->level().isStudentCopy(); }
    /// Whether it plays the first chapter of the course, for which the window shows no more than it must.
    bool isAtBeginning() const;
    /// Puts the level's starter code in place of the queue.
    void startOver();
    void giveHint();
    /// After a win: takes back its run or, where it took several, begins again.
    void tryAgain();
    /// The user is about to see an answer to the level.
    void noteAnswerShown() { noteCourseAnswersSeen(m_profile, {m_document->level()}); }

    /// For a copy of a built-in level, its place in the campaign.
    const std::optional<int> campaignIndex;
    /// The levels that a class works on: the pack, the campaign, or one level under its file's name.
    LevelSet levelSet() const;
    /// The level's place in that set.
    int placeInSet() const { return m_document->isPack() ? m_document->position().level : campaignIndex.value_or(0); }
    /// A replay belongs to the set of levels, and the tab, that it was opened from.
    void setLevelSet(const LevelSet& levelSet, Tab* source);
    /// That tab while it is open, and otherwise this one.
    Tab& homeTab() { return m_homeTab ? *m_homeTab : *this; }

signals:
    void changed();
    void settling();
    /// For the status bar.
    void noted(const QString& text);
    void won(const mw::Verdict& verdict);

private:
    void startPlay();
    void showGapInStarter();
    void connectMessages();
    void connectSounds(Speaker& speaker);
    void hideMessages();
    Brief::Content briefContent() const;
    bool keepsAnswerBack() const { return campaignIndex && !m_referee.wasWon(); }
    void clickCell(QPoint cell);
    void advise(const QString& text, Tutor::Sequel sequel);
    void offerOtherQueue();
    void offerToAllow(const Allowance& needed, const std::function<void()>& retry);
    void offerWayBack();
    void refresh();
    void applySettings();
    void noteAnswerInEdit();
    void explainFailure();
    void offerStoppedList();
    Banner::Choice takingRunBack();

    std::unique_ptr<Document> m_document;
    Settings& m_settings;
    Profile& m_profile;
    Mode m_mode = Mode::Edit;
    Recovery m_recovery;
    MazeView m_view;
    LiveCheck m_check{*m_document, m_settings};
    Editor m_editor;
    Player m_player{m_settings};
    ProgramEditor m_program{m_player, m_profile};
    FailureWatch m_failures{m_player};
    Listing m_listing{m_program, m_failures};
    MacroRecorder m_macroRecorder{m_program};
    ReplayRecorder m_replayRecorder{m_player.session()};
    QueuePreview m_preview{m_player.session()};
    Assistant m_assistant{m_program, m_preview};
    Tutor m_tutor{m_program};
    LossWatcher m_lossWatcher{m_player};
    Referee m_referee{m_player, m_settings, m_profile};
    AttemptLog m_attempts{m_player, m_failures, m_referee};
    PlayScene m_playScene{m_player, m_preview, m_failures, m_assistant, m_view, m_settings};
    MazeStrip m_mazeStrip{m_player.session(), m_settings};
    Brief* m_brief;
    QTabBar* m_mazes;
    QSlider* m_timeline;
    QLabel* m_clock;
    Banner* m_banner;
    WinCard* m_winCard = nullptr;            ///< It is made at the first win.
    std::optional<QString> m_answerShownFor; ///< The name of the level.
    std::optional<QString> m_playedName;     ///< Of the level in the session, once there is one.
    LevelSet m_levelSet;
    QPointer<Tab> m_homeTab;
    bool m_playIsStale = true;
    bool m_wasInEdit = false;
};

} // namespace mw
