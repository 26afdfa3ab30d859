#include "ui/widgets/program/PartPicker.h"

#include "core/base/Limits.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPalette>
#include <QPushButton>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QScreen>
#include <QSizePolicy>
#include <QVBoxLayout>

namespace mw {
namespace {

QPushButton* pickerButton(const QString& text, const std::function<void()>& click)
{
    auto* button = new QPushButton(plainCaption(text));
    button->setObjectName("choice");
    button->setAutoDefault(true); // So that Enter presses it.
    QObject::connect(button, &QPushButton::clicked, button, click);
    return button;
}

} // namespace

PartPicker::PartPicker(PartOptions options, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_options(std::move(options)), m_column(new QVBoxLayout(this)), m_refusal(plainLabel())
{
    setObjectName("picker");
    setAccessibleName(tr("Change this part"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    m_column->setSpacing(4);
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    if (m_options.setNumber || m_options.rename)
        addField();
    if (m_options.setNumber)
        addKeypad();
    m_column->addWidget(m_refusal);
    m_refusal->hide();

    // Where nothing comes before them, there is no reason to hide the rest.
    const bool hasFirstChoices = m_field || std::ranges::any_of(m_options.groups, [](const PartOptions::Group& group) {
                                     return !group.isUnderMore;
                                 });
    QList<QWidget*> rest;
    for (const bool isUnderMore : {false, true}) {
        for (const PartOptions::Group& group : std::as_const(m_options.groups)) {
            if (group.isUnderMore != isUnderMore)
                continue;
            QWidget* added = addGroup(group);
            if (isUnderMore && hasFirstChoices) {
                added->hide();
                rest.append(added);
            }
        }
    }
    if (rest.isEmpty())
        return;
    QPushButton* more = pickerButton(tr("More…"), [] {});
    m_column->addWidget(more);
    connect(more, &QPushButton::clicked, this, [this, more, rest] {
        for (QWidget* group : rest)
            group->show();
        more->hide();
        showBeside(m_place);
        rest.front()->findChild<QPushButton*>()->setFocus();
    });
}

void PartPicker::addField()
{
    m_field = new QLineEdit(m_options.text);
    m_field->setAccessibleName(m_options.setNumber ? tr("Number") : tr("Name"));
    m_field->setAlignment(Qt::AlignCenter);
    m_field->selectAll();
    connect(m_field, &QLineEdit::returnPressed, this, &PartPicker::commitField);
    auto* row = new QHBoxLayout;
    m_column->addLayout(row);
    row->addWidget(m_field, 1);
    if (m_options.setNumber) {
        m_field->setValidator(new QRegularExpressionValidator(
            QRegularExpression(m_options.takesNegatives ? "-?[0-9]{0,10}" : "[0-9]{0,10}"), this));
        for (const int step : {-1, 1}) {
            QPushButton* button = pickerButton(step < 0 ? "−" : "+", [this, step] {
                const qint64 stepped = m_field->text().toLongLong() + step;
                m_field->setText(QString::number(m_options.takesNegatives ? stepped : std::max<qint64>(stepped, 0)));
            });
            button->setAccessibleName(step < 0 ? tr("One less") : tr("One more"));
            row->insertWidget(step < 0 ? 0 : 2, button);
        }
    }
    QPushButton* done = pickerButton(tr("OK"), [this] { commitField(); });
    done->setObjectName("run");
    done->setMinimumWidth(fontMetrics().height() * 3);
    row->addWidget(done);
}

void PartPicker::addKeypad()
{
    auto* keys = new QGridLayout;
    m_column->addLayout(keys);
    const auto addKey = [&](QPushButton* key, int row, int column, int rows) {
        key->setFocusPolicy(Qt::NoFocus);
        key->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        keys->addWidget(key, row, column, rows, 1);
    };
    for (int index = 0; index < 10; ++index) {
        const QString digit = QString::number((index + 1) % 10);
        addKey(pickerButton(digit, [this, digit] { m_field->insert(digit); }), index / 5, index % 5, 1);
    }
    QPushButton* rubOut = pickerButton("←", [this] { m_field->backspace(); });
    rubOut->setAccessibleName(tr("Rub out a digit"));
    addKey(rubOut, 0, 5, 2);
}

QWidget* PartPicker::addGroup(const PartOptions::Group& group)
{
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    qsizetype longest = 1;
    for (const PartOptions::Choice& choice : group.choices)
        longest = std::max(longest, choice.text.size());
    const int columns = longest <= 2 ? 6 : longest <= 10 || group.choices.size() > 8 ? 3 : 2;
    QLabel* title = plainLabel(group.title, false);

    grid->addWidget(title, 0, 0, 1, std::min<int>(columns, group.choices.size()));
    for (int index = 0; const PartOptions::Choice& choice : group.choices) {
        QPushButton* button = pickerButton(choice.text.left(40), [this, change = choice.apply] { apply(change); });
        button->setAccessibleDescription(group.title);
        if (!m_firstChoice || (choice.isCurrent && !group.isUnderMore))
            m_firstChoice = button;
        if (!choice.icon.isEmpty()) {
            button->setIcon(themedIcon(choice.icon));
            button->setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
            button->setProperty("pictured", true);
        }
        grid->addWidget(button, 1 + index / columns, index % columns);
        ++index;
    }
    m_column->addWidget(box);
    return box;
}

void PartPicker::showBeside(const QRect& place)
{
    m_place = place;
    ensurePolished();
    m_column->activate();
    const QRect room = parentWidget()->screen()->availableGeometry();
    const int top = place.bottom() + height() < room.bottom() ? place.bottom() + 2 : place.top() - height() - 2;
    move(std::max(std::min(place.left(), room.right() - width()), room.left()), std::max(top, room.top()));
    if (isVisible())
        return;
    show();
    if (QWidget* first = m_field ? m_field : m_firstChoice)
        first->setFocus();
}

/// A click elsewhere keeps what was typed.
void PartPicker::mousePressEvent(QMouseEvent* event)
{
    if (!rect().contains(event->pos()) && m_field && m_refusal->isHidden())
        commitField();
    else
        QFrame::mousePressEvent(event);
}

void PartPicker::commitField()
{
    const QString text = m_field->text().trimmed();
    if (text == m_options.text || text.isEmpty() || text == "-")
        close();
    else if (m_options.rename)
        apply([&] { m_options.rename(text); });
    else if (std::abs(text.toLongLong()) <= limits::wholeNumber)
        apply([&] { m_options.setNumber(text.toInt()); });
    else
        apply([] { throw Error(tr("That number is too big for the bot.")); });
}

void PartPicker::apply(const std::function<void()>& change)
{
    const std::optional<QString> refusal = failureOf(change);
    if (!refusal) {
        close();
        return;
    }
    m_refusal->setText(capitalised(*refusal));
    m_refusal->show();
    announce(this, *refusal);
}

} // namespace mw
