#include "app/window/LanguageMenu.h"

#include "app/common/Language.h"
#include "app/document/StreamSource.h"
#include "app/storage/Settings.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace unspool {
namespace {

/// In the language itself, so that those who read it find it.
QString titleOf(const QString& language)
{
    // Qt would say "American English".
    QString title = language == "en" ? "English" : QLocale(language).nativeLanguageName();
    return title.replace(0, 1, title.front().toUpper());
}

} // namespace

LanguageMenu::LanguageMenu(const StreamSource& stream, Settings& settings, QMenu& viewMenu, QObject* parent)
    : QObject(parent), m_stream(stream), m_settings(settings), m_dialogParent(viewMenu.parentWidget())
{
    QMenu* menu = viewMenu.addMenu(tr("&Language"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(this);
    const QStringList choices = QStringList(QString()) + languages();
    for (const QString& language : choices) {
        QAction* action = menu->addAction(language.isEmpty() ? tr("As the &System") : titleOf(language), this,
                                          [this, language] { choose(language); });
        action->setCheckable(true);
        action->setChecked(language.isEmpty() || language == settings.language());
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("Translations were made by a language model"))->setEnabled(false);
}

void LanguageMenu::choose(const QString& language)
{
    m_settings.setLanguage(language);
    if (resolveLanguage(language) == installedLanguage())
        return;
    if (std::any_of(m_stream.paths().begin(), m_stream.paths().end(), isPiped)) {
        QMessageBox::information(
            m_dialogParent, tr("Language"),
            tr("The language changes when Unspool next starts, because a piped stream cannot be opened again."));
        return;
    }
    QMessageBox question(QMessageBox::Question, tr("Language"),
                         tr("Reopen the window in the new language? Your files and bookmarks stay open."), {},
                         m_dialogParent);
    QPushButton* now = question.addButton(tr("&Reopen Now"), QMessageBox::AcceptRole);
    question.addButton(tr("At the &Next Start"), QMessageBox::RejectRole);
    question.setDefaultButton(now);
    question.exec();
    if (question.clickedButton() == now)
        emit reopeningRequested();
}

} // namespace unspool
