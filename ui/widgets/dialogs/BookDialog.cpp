#include "core/base/Limits.h"
#include "core/generate/BookPlan.h"
#include "ui/drawing/Paper.h"
#include "ui/drawing/sheets/Book.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/RecipeFields.h"

#include <QCheckBox>
#include <QDir>
#include <QPainter>
#include <QPushButton>

namespace mw {
namespace {

constexpr QSize pageRoom(400, 480);

QImage pictureOfPage(const Book& book, int page, qreal pixelRatio)
{
    const QSizeF size = book.pageSize().scaled(QSizeF(pageRoom) * pixelRatio, Qt::KeepAspectRatio);
    QImage picture(size.toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / book.pageSize().width(), size.width() / book.pageSize().width());
    book.paintPage(painter, page);
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

class BookDialog : public FormDialog {
public:
    BookDialog(QWidget* parent, const Document& document, const AnswersShown& answersShown)
        : FormDialog(parent, Text::tr("Make a Maze Book")), m_document(document), m_answersShown(answersShown)
    {
        m_source->addItem(document.isPack() ? Text::tr("Those of this pack") : Text::tr("This level"));
        m_shape->addItem(Text::tr("Each shape in turn"));
        m_shape->setCurrentIndex(mixedShapes);
        m_outlines->setChecked(true);
        m_paper->setCurrentIndex(static_cast<int>(commonPapers().indexOf(localPaper())));
        m_weave->setSuffix(" %");
        m_title->setPlaceholderText(Text::tr("Mazes"));
        reseed(*m_seed);
        rememberFields("book", {{"title", m_title},
                                {"author", m_author},
                                {"count", m_count},
                                {"shape", m_shape},
                                {"outlines", m_outlines},
                                {"algorithm", m_algorithm},
                                {"weave", m_weave},
                                {"firstWidth", m_firstWidth},
                                {"lastWidth", m_lastWidth},
                                {"paper", m_paper},
                                {"answers", m_answers},
                                {"seed", m_seed}});
        addPreview();
        addButton(Text::tr("A&nother"), [this] { reseed(*m_seed); });
        m_outputButtons = {addButton(Text::tr("&Edit as a Pack"), [this] { openAsPack(); }),
                           addMainButton(Text::tr("&Save as PDF…"), [this] { savePdf(); })};
        onAnyChange([this] { remake(); });
        connect(&m_making, &Job::failed, this, &BookDialog::showFailure);
        connect(this, &QDialog::rejected, this, &FormDialog::storeFields);
        remake();
    }

    std::optional<Pack> ask()
    {
        exec();
        return m_pack;
    }

private:
    static constexpr int mixedShapes = shapeNames.spellings.size();

    void addPreview()
    {
        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        m_picture->setFixedSize(pageRoom);
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setAccessibleName(Text::tr("Preview"));
        m_page->setPrefix(Text::tr("Page") + ' ');
        m_page->setAccessibleName(Text::tr("Page"));
        column->addWidget(m_picture);
        column->addWidget(m_page, 0, Qt::AlignHCenter);
        column->addWidget(m_news);
        addBeside(side);
        connect(m_page, &QSpinBox::valueChanged, this, &BookDialog::showPage);
    }

    bool generates() const { return m_source->currentIndex() == 0; }
    bool hasSquaresOnly() const { return m_shape->currentIndex() == static_cast<int>(ShapeKind::Square); }

    BookOptions options() const
    {
        constexpr std::array answerCounts{4, 6, 0};
        const bool isOwnPack = !generates() && m_title->text().isEmpty();
        return {.title = isOwnPack ? m_document.pack().title : m_title->text(),
                .author = m_author->text(),
                .paper = commonPapers()[m_paper->currentIndex()],
                .answersOnPage = m_answers->isEnabled() ? answerCounts[m_answers->currentIndex()] : 0};
    }

    BookPlan plan() const
    {
        BookPlan plan{.count = m_count->value(), .mixesOutlines = m_outlines->isChecked()};
        const auto all = shapeNames.values();
        plan.shapes = m_shape->currentIndex() == mixedShapes ? QList(all.begin(), all.end())
                                                             : QList{all[m_shape->currentIndex()]};
        plan.recipe.algorithm = static_cast<Algorithm>(m_algorithm->currentIndex());
        plan.recipe.seed = m_seed->text().toULongLong();
        plan.recipe.weavePercent = m_weave->isEnabled() ? m_weave->value() : 0;
        const QSizeF area = Book::mazeAreaOn(options().paper);
        const auto [first, last] = usualBookRooms(plan.shapes, area);
        const ShapeKind counted = plan.shapes.size() == 1 ? plan.shapes.front() : ShapeKind::Square;
        const auto roomsAcross = [&](const QSpinBox* width, QSize usual) {
            const QSizeF box = counted == ShapeKind::Circle ? QSizeF(1, 1) : area / area.width();
            return width->value() == width->minimum() ? usual : roomsCovering(counted, box * width->value());
        };
        plan.recipe.rooms = roomsAcross(m_firstWidth, first);
        plan.lastRooms = roomsAcross(m_lastWidth, last);
        return plan;
    }

    void enableFields()
    {
        for (QWidget* field : std::initializer_list<QWidget*>{m_count, m_shape, m_outlines, m_algorithm, m_firstWidth,
                                                              m_lastWidth, m_seed})
            field->setEnabled(generates());
        offerAlgorithms(*m_algorithm, hasSquaresOnly());
        m_weave->setEnabled(generates() && (hasSquaresOnly() || m_shape->currentIndex() == mixedShapes));
        m_answers->setEnabled(generates() || std::ranges::none_of(m_document.pack().levels, &Level::isStudentCopy));
    }

    void remake()
    {
        enableFields();
        m_book.reset();
        m_drawing.cancel();
        m_news->clear();
        for (QPushButton* button : std::as_const(m_outputButtons))
            button->setEnabled(true);
        QList<Level> levels = generates() ? QList<Level>() : m_document.pack().levels;
        if (options().answersOnPage > 0 && !generates())
            m_answersShown(levels);
        for (Level& level : levels)
            level.grid() = options().answersOnPage > 0 ? level.grid() : level.gridForPlayer();
        m_making.start(
            [levels, plan = plan(), options = options()](const Task& task) {
                return std::make_shared<const Book>(levels.isEmpty() ? generateBook(plan, task) : levels, options,
                                                    task);
            },
            [this](std::shared_ptr<const Book> book) {
                m_book = std::move(book);
                m_page->setMaximum(m_book->pageCount());
                m_page->setSuffix(' ' + Text::tr("of %1").arg(m_book->pageCount()));
                showPage();
            });
    }

    void showFailure(const QString& message)
    {
        m_picture->setText(capitalised(message) + '.');
        for (QPushButton* button : std::as_const(m_outputButtons))
            button->setEnabled(false);
    }

    void showPage()
    {
        if (!m_book)
            return;
        m_drawing.start([book = m_book, page = m_page->value(),
                         ratio = devicePixelRatioF()](const Task&) { return pictureOfPage(*book, page, ratio); },
                        [this](const QImage& picture) { m_picture->setPixmap(QPixmap::fromImage(picture)); });
    }

    bool awaitBook()
    {
        if (m_making.isBusy())
            awaitJob(this, Text::tr("Making the mazes…"), m_making);
        return m_book != nullptr;
    }

    void savePdf()
    {
        const QString path =
            askSavePath(this, Text::tr("Save the Book"), Text::tr("mazes") + ".pdf", {Text::tr("PDF (*.pdf)")});
        if (path.isEmpty() || !awaitBook())
            return;
        const auto isSaved = await(this, Text::tr("Writing the book…"), [book = m_book, path](const Task& task) {
            book->writePdf(path, task);
            return true;
        });
        if (isSaved)
            m_news->setText(Text::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    }

    void openAsPack()
    {
        if (!awaitBook())
            return;
        m_pack = packOf(generates() ? m_book->levels() : m_document.pack().levels, options().title, options().author);
        accept();
    }

    const Document& m_document;
    const AnswersShown& m_answersShown;
    QLabel* m_bookHeading = addHeading(Text::tr("The book"));
    QComboBox* m_source = add(Text::tr("&Mazes"), comboBox({Text::tr("New ones")}));
    QLineEdit* m_title = add(Text::tr("&Title"), new QLineEdit);
    QLineEdit* m_author = add(Text::tr("A&uthor"), new QLineEdit);
    QComboBox* m_paper = add(Text::tr("&Paper"), comboBox(commonPaperWords()));
    QComboBox* m_answers =
        add(Text::tr("Ans&wers"), comboBox({Text::tr("Four on a page"), Text::tr("Six on a page"), Text::tr("None")}));
    QLabel* m_mazesHeading = addHeading(Text::tr("The new mazes"));
    QSpinBox* m_count = add(Text::tr("&How many"), spinBox(1, limits::levelsInPack, 40));
    QComboBox* m_shape = add(Text::tr("Shape of &cell"), shapeBox());
    QCheckBox* m_outlines = add(Text::tr("&Outlines"), new QCheckBox(Text::tr("Every fifth maze has one")));
    QComboBox* m_algorithm = add(Text::tr("&Algorithm"), algorithmBox());
    QSpinBox* m_weave = add(Text::tr("Crossin&gs"), spinBox(0, 100, 0));
    QSpinBox* m_firstWidth = add(Text::tr("Width of the &first"), spinBox(3, 200, 3, Text::tr("To suit the paper")));
    QSpinBox* m_lastWidth = add(Text::tr("Width of the &last"), spinBox(3, 200, 3, Text::tr("To suit the paper")));
    QLineEdit* m_seed = add(Text::tr("See&d"), seedField());
    QLabel* m_picture = plainLabel();
    QLabel* m_news = plainLabel();
    QSpinBox* m_page = spinBox(1, 2, 2);
    QList<QPushButton*> m_outputButtons;
    Job m_making;
    Job m_drawing;
    std::shared_ptr<const Book> m_book;
    std::optional<Pack> m_pack;
};

} // namespace

std::optional<Pack> bookDialog(QWidget* parent, const Document& document, const AnswersShown& answersShown)
{
    return BookDialog(parent, document, answersShown).ask();
}

} // namespace mw
