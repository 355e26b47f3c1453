#include "app/window/Application.h"

#include "app/common/Language.h"
#include "app/storage/Settings.h"
#include "decoder/platform/System.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QRawFont>

namespace unspool {
namespace {

/// A server may have no fonts, and a desktop none for Chinese, so the portable folder brings its own.
void loadFontsIfMissing()
{
    const QDir folder(QApplication::applicationDirPath() + "/../share/unspool/fonts");
    if (!folder.exists())
        return;
    // Qt lists "Sans Serif" and the like even then, so the test is whether the font has letters.
    const bool hasLetters = !QRawFont::fromFont(QApplication::font()).fontTable("cmap").isEmpty();
    const bool hasChinese = hasLetters && !QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty();
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"})) {
        if (!(file.fileName().startsWith("DejaVu") ? hasLetters : hasChinese))
            QFontDatabase::addApplicationFont(file.filePath());
    }
    if (!hasLetters)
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
    giveLargeBlocksBack();
    hideOffscreenWarnings();
    QApplication::setOrganizationName("unspool");
    QApplication::setApplicationName("unspool");
    QApplication::setApplicationVersion(UNSPOOL_VERSION);
    QApplication::setDesktopFileName("unspool");
    QApplication::setWindowIcon(QIcon(":/icons/unspool.png"));
    installLanguage(Settings().language());
    loadFontsIfMissing();
    applyTheme(Settings().theme());
}

} // namespace unspool
