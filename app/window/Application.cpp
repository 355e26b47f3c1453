#include "app/window/Application.h"

#include "app/window/Settings.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QRawFont>

namespace unspool {
namespace {

/// A server may have no fonts, so the portable folder brings its own.
void loadFontsIfMissing()
{
    // Qt lists "Sans Serif" and the like even then, so the test is whether the font has letters.
    if (!QRawFont::fromFont(QApplication::font()).fontTable("cmap").isEmpty())
        return;
    const QDir folder(QApplication::applicationDirPath() + "/../share/unspool/fonts");
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());
    QApplication::setFont(QFont("DejaVu Sans", 9));
}

/// The offscreen platform warns of each thing that it has no need to do.
void hideOffscreenWarnings()
{
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                next(type, context, text);
        });
}

} // namespace

void setUpApplication()
{
    hideOffscreenWarnings();
    QApplication::setOrganizationName("unspool");
    QApplication::setApplicationName("unspool");
    QApplication::setApplicationVersion(UNSPOOL_VERSION);
    QApplication::setDesktopFileName("unspool");
    QApplication::setWindowIcon(QIcon(":/icons/unspool.png"));
    loadFontsIfMissing();
    applyTheme(Settings().theme());
}

} // namespace unspool
