#include "app/manual/Manual.h"

#include "widgets/manual/ManualWindow.h"

#include <QDir>
#include <QMenu>
#include <QRegularExpression>

namespace unspool {
namespace {

constexpr const char* kFrontPage = "README.md";

QString resource(const QString& path)
{
    return path.startsWith("resources/") ? ":/" + path.section('/', 1) : ":/manual/" + path;
}

QString folderPage(const QDir& folder, const QString& path)
{
    QString page;
    for (const QString& name : folder.entryList(QDir::NoFilter, QDir::Name))
        page += QString("- [%1](/%2)\n").arg(name, QDir(path).filePath(name));
    return page;
}

void showManual(QWidget& window, const QString& path)
{
    auto* manual = static_cast<ManualWindow*>(window.findChild<QWidget*>("manual", Qt::FindDirectChildrenOnly));
    const bool isNew = manual == nullptr;
    if (isNew) {
        manual = new ManualWindow(manualPages(), readManual, &window);
        manual->setObjectName("manual");
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    if (isNew || !path.isEmpty())
        manual->goTo(QUrl(path.isEmpty() ? "docs/window.md" : path));
}

} // namespace

QStringList manualPages()
{
    QStringList pages{kFrontPage};
    static const QRegularExpression rowOfTable(R"(\n\| \[[^\]]+\]\((docs/[^)#]+\.md)\))");
    for (const QRegularExpressionMatch& row : rowOfTable.globalMatch(QString::fromUtf8(readManual(kFrontPage))))
        pages.append(row.captured(1));
    for (const QString& name : QDir(resource("docs")).entryList({"*.md"}, QDir::Files, QDir::Name))
        pages.append("docs/" + name);
    pages.removeDuplicates();
    return pages;
}

QByteArray readManual(const QString& path)
{
    const QByteArray title = "# `" + path.toUtf8() + "`\n\n";
    if (const QDir folder(resource(path)); folder.exists())
        return title + folderPage(folder, path).toUtf8();
    QFile file(resource(path));
    if (!file.open(QIODevice::ReadOnly))
        return title + ManualWindow::tr("This belongs to Unspool's source code, and is not in the manual.").toUtf8();
    if (path.endsWith(".md") || path.endsWith(".png"))
        return file.readAll();
    return title + "````\n" + file.readAll() + "````\n";
}

void addManualActions(QMenu& menu, QWidget& window)
{
    menu.addAction(ManualWindow::tr("&Manual"), Qt::Key_F1, &window, [&window] { showManual(window, {}); });
    menu.addAction(ManualWindow::tr("&Tutorial"), &window, [&window] { showManual(window, "docs/tutorial.md"); });
    menu.addSeparator();
}

} // namespace unspool
