#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"

#include <QPlainTextEdit>
#include <QToolButton>

namespace mw {
namespace {

class BotPanel : public Panel {
public:
    explicit BotPanel(Actions& actions) : Panel({290, 500})
    {
        auto* table = new QGridLayout;
        const QStringList rows{Text::tr("Total"), Text::tr("This run"), Text::tr("Best run"), Text::tr("Score")};
        const QStringList columns{Text::tr("Distance"), Text::tr("Turns"), Text::tr("Effective")};
        for (int index = 0; index < std::ssize(m_values); ++index) {
            if (index % 3 == 0)
                table->addWidget(plainLabel(rows[index / 3], false), 1 + index / 3, 0);
            if (index < 3)
                table->addWidget(plainLabel(columns[index], false), 0, 1 + index, Qt::AlignRight);
            table->addWidget(m_values[index] = plainLabel({}, false), 1 + index / 3, 1 + index % 3, Qt::AlignRight);
        }
        auto* buttons = new QGridLayout;
        for (int index = 0; const char* id : {"external.again", "external.reset", "bot.saveReplay", "bot.takeOver"}) {
            QToolButton* button = buttonFor(actions[id]);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            buttons->addWidget(button, index / 2, index % 2);
            ++index;
        }
        m_output->setAccessibleName(Text::tr("The bot's log"));
        m_output->setPlaceholderText(Text::tr("What the bot writes to standard error appears here."));
        m_output->setReadOnly(true);
        m_output->setUndoRedoEnabled(false);
        m_output->setFont(terminalFont());
        m_output->setWordWrapMode(QTextOption::WrapAnywhere);
        column().addWidget(m_status);
        m_warning->setObjectName("hints");
        m_complaint->setObjectName("error");
        m_exchange->setAccessibleName(Text::tr("The last request and its reply"));
        m_exchange->setFont(terminalFont());
        m_exchange->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (QLabel* label : {m_warning, m_complaint, m_exchange})
            column().addWidget(label);
        column().addLayout(table);
        column().addLayout(buttons);
        column().addWidget(m_output, 1);
    }

private:
    void refresh(Tab& tab) override
    {
        const LiveBot& bot = *tab.player().bot();
        m_status->setText(bot.status());
        for (const Statistic statistic : statisticNames.values()) {
            const Statistics& statistics = bot.run().shown().statistics();
            m_values[static_cast<int>(statistic)]->setText(
                statistics.value(statistic) < 0 ? "–" : statistics.text(statistic));
        }
        m_warning->setText(bot.warning());
        m_warning->setVisible(!bot.warning().isEmpty());
        m_complaint->setText(Text::tr("%n bad request(s). The first was %1", nullptr, bot.log().complaints())
                                 .arg(bot.log().firstComplaint()));
        m_complaint->setVisible(bot.log().complaints() > 0);
        const auto& [request, reply] = bot.run().shown().lastExchange();
        m_exchange->setText(request.isEmpty() ? QString()
                                              : QString::fromUtf8(request.left(40)).simplified() + " → " +
                                                    QString::fromUtf8(reply.left(40)).trimmed());
        showLog(bot.log().upTo(bot.position(), 4000));
    }

    void showLog(const QList<BotLog::Entry>& entries)
    {
        if (entries == m_shownLog)
            return;
        m_shownLog = entries;
        QTextCharFormat complaint;
        complaint.setBackground(QColor(0x8F2620));
        complaint.setForeground(Qt::white);
        m_output->clear();
        QTextCursor cursor(m_output->document());
        cursor.beginEditBlock();
        for (const BotLog::Entry& entry : entries)
            cursor.insertText(entry.text, entry.isComplaint ? complaint : QTextCharFormat());
        cursor.endEditBlock();
        m_output->moveCursor(QTextCursor::End);
    }

    QLabel* m_status = plainLabel();
    QLabel* m_warning = plainLabel();
    QLabel* m_complaint = plainLabel();
    QLabel* m_exchange = plainLabel({}, false);
    std::array<QLabel*, statisticNames.spellings.size()> m_values{};
    QPlainTextEdit* m_output = new QPlainTextEdit;
    QList<BotLog::Entry> m_shownLog;
};

} // namespace

Panel* makeBotPanel(Actions& actions)
{
    return new BotPanel(actions);
}

} // namespace mw
