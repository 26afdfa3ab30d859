#include "ui/widgets/common/Theme.h"

#include "core/base/Files.h"
#include "ui/drawing/Look.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmap>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QWidget>

namespace mw {
namespace {

QPixmap iconPicture(const QString& name, QSize size, const QColor& colour)
{
    const QString key = name + colour.name() + QString::number(size.width());
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    QSvgRenderer sheet(readFile(":/icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()));
    picture = QPixmap(size);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        sheet.render(&painter);
    }
    QPixmapCache::insert(key, picture);
    return picture;
}

/// Draws an icon when it is first seen, so that no icon of a closed menu delays the launch.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}
    QIconEngine* clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        return iconPicture(m_name, size, colour);
    }

private:
    QString m_name;
};

/// Fusion, whose outlines are darker than the window, and so vanish on a dark one.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_PanelMenu)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Mid));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        // Qt's own would have every image plugin loaded, and the desktop's icons searched for each file dialog.
        static const QHash<StandardPixmap, QString> own{{SP_ToolBarHorizontalExtensionButton, "overflow"},
                                                        {SP_ToolBarVerticalExtensionButton, "overflow"},
                                                        {SP_TitleBarCloseButton, "close"},
                                                        {SP_ArrowBack, "moveLeft"},
                                                        {SP_ArrowForward, "moveRight"},
                                                        {SP_FileDialogToParent, "moveUp"},
                                                        {SP_FileDialogNewFolder, "newFolder"},
                                                        {SP_FileDialogListView, "list"},
                                                        {SP_FileDialogDetailedView, "table"},
                                                        {SP_DirIcon, "folder"},
                                                        {SP_DirHomeIcon, "folder"},
                                                        {SP_DriveHDIcon, "computer"},
                                                        {SP_ComputerIcon, "computer"},
                                                        {SP_FileIcon, "file"}};
        return own.contains(icon) ? themedIcon(own[icon]) : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

/// The style sheet takes its colours from the palette as each widget is polished. Setting the sheet again would polish
/// a widget once for each of its ancestors.
void recolourWidgets()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
    }
}

} // namespace

void applyTheme(bool dark, int textPercent)
{
    static const QFont systemFont = QApplication::font();
    QFont font = systemFont;
    font.setPointSizeF(systemFont.pointSizeF() * textPercent / 100);
    const bool resizes = font.pointSizeF() != QApplication::font().pointSizeF();
    if (resizes)
        QApplication::setFont(font);

    const auto pick = [dark](QRgb onDark, QRgb onLight) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0x343B4D, 0xDFE3EC), pick(0x252A36, 0xEFF1F6));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0xE8EBF2, 0x1D2230));
        palette.setColor(QPalette::Disabled, role, pick(0x707A92, 0x9299AA));
    }
    palette.setColor(QPalette::Base, pick(0x1A1E27, 0xFFFFFF));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::AlternateBase, pick(0x1D212B, 0xE3E7F0));
    palette.setColor(QPalette::Midlight, pick(0x434C63, 0xD0D6E3));
    palette.setColor(QPalette::Mid, pick(0x707A92, 0x9299AA));
    palette.setColor(QPalette::PlaceholderText, pick(0xA3ACC0, 0x596177));
    palette.setColor(QPalette::Link, pick(0x7DB8FF, 0x1A5FB4));
    palette.setColor(QPalette::Highlight, accentColour);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst)
        QApplication::setStyle(new OutlinedStyle);
    if (isFirst || resizes)
        qApp->setStyleSheet(QString::fromUtf8(readFile(":/style.qss")));
    else
        recolourWidgets();
}

QIcon themedIcon(const QString& name)
{
    return QFile::exists(":/icons/" + name + ".svg") ? QIcon(new TintedIcon(name)) : QIcon();
}

void paintIcon(QPainter& painter, const QRect& box, const QString& name, const QColor& colour)
{
    painter.drawPixmap(box, iconPicture(name, box.size() * painter.device()->devicePixelRatioF(), colour));
}

QFont terminalFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    // PLATFORM: Courier New, which Qt names, is too thin to read from the back of a room.
    font.setFamilies({"Consolas", font.family()});
#endif
    font.setPointSizeF(QApplication::font().pointSizeF() + 1);
    return font;
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace mw
