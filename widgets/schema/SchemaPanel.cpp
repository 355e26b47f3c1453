#include "widgets/schema/SchemaPanel.h"

#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/schema/SchemaEditor.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextDocument>
#include <QToolButton>

namespace unspool {
namespace {

constexpr int kMostMessages = 200;
constexpr int kPlaceRole = Qt::UserRole;
constexpr int kFileRole = Qt::UserRole + 1;

} // namespace

SchemaPanel::SchemaPanel(QWidget* parent)
    : QWidget(parent), m_editor(new SchemaEditor), m_name(new QLabel), m_chooser(new QComboBox),
      m_search(new QLineEdit), m_save(new QToolButton), m_messages(new QListWidget)
{
    m_name->setTextFormat(Qt::PlainText);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_chooser->setAccessibleName(tr("File of the schema"));
    m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_search->setPlaceholderText(tr("Find"));
    m_search->setAccessibleName(tr("Find in the schema"));
    m_save->setAutoRaise(true);
    m_save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 1, 2, 2);
    row->addWidget(m_name, 3);
    row->addWidget(m_chooser, 3);
    row->addWidget(m_search, 2);
    row->addWidget(m_save);

    m_messages->setAccessibleName(tr("Errors and warnings"));
    m_messages->setWordWrap(true);
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messages->setFixedHeight(5 * rowHeight(font()));
    m_messages->hide();
    stackWidgets(this, {bar, m_editor, m_messages});
    setFocusProxy(m_editor);
    setFiles({File()}, {});

    QAction* find = addAction(tr("Find"), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    find->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(m_search, &QLineEdit::returnPressed, this, &SchemaPanel::findNext);
    const auto goTo = [this](const QListWidgetItem* item) {
        const QPoint place = item->data(kPlaceRole).toPoint();
        emit placeChosen(item->data(kFileRole).toString(), {static_cast<u32>(place.y()), static_cast<u32>(place.x())});
    };
    connect(m_chooser, &QComboBox::activated, this,
            [this] { emit placeChosen(m_chooser->currentData().toString(), {}); });
    connect(m_messages, &QListWidget::itemClicked, this, goTo);
    connect(m_messages, &QListWidget::itemActivated, this, goTo);
}

void SchemaPanel::setSaveAction(QAction* save)
{
    m_save->setDefaultAction(save);
}

void SchemaPanel::setFiles(const QList<File>& files, const QString& shown)
{
    if (files == m_files && shown == m_path)
        return;
    m_files = files;
    m_path = shown;
    m_chooser->clear();
    for (const File& file : files) {
        const QString name = QFileInfo(files.front().path).dir().relativeFilePath(file.path);
        m_chooser->addItem(file.isModified ? tr("%1 (not saved)").arg(name) : name, file.path);
    }
    m_chooser->setCurrentIndex(m_chooser->findData(shown));
    m_chooser->setToolTip(plainToolTip(shown));
    m_chooser->setVisible(files.size() > 1);
    m_name->setText(shown.isEmpty() ? tr("No schema is open.") : m_chooser->currentText());
    m_name->setToolTip(plainToolTip(shown));
    m_name->setVisible(files.size() <= 1);
}

void SchemaPanel::setDiagnostics(const std::vector<Diagnostic>& diagnostics)
{
    m_messages->clear();
    std::vector<Diagnostic> own;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.severity != severity || m_messages->count() == kMostMessages)
                continue;
            const QString file = QString::fromStdString(diagnostic.file);
            const QString message = translated(diagnostic.message);
            const QString text =
                file != m_path ? tr("%1, line %2: %3").arg(QFileInfo(file).fileName()).arg(diagnostic.line).arg(message)
                : diagnostic.line == 0 ? message
                                       : tr("Line %1: %2").arg(diagnostic.line).arg(message);
            auto* item = new QListWidgetItem(swatch(severity == Severity::Error ? colors().problem : colors().warning),
                                             text, m_messages);
            item->setData(kFileRole, file);
            item->setData(kPlaceRole, QPoint(static_cast<int>(diagnostic.column), static_cast<int>(diagnostic.line)));
            if (file == m_path)
                own.push_back(diagnostic);
        }
    }
    // The list takes its room from the editor's last lines, where the user may be typing.
    const bool showedCursor = m_editor->viewport()->rect().intersects(m_editor->cursorRect());
    m_messages->setVisible(m_messages->count() > 0);
    layout()->activate();
    if (showedCursor)
        m_editor->ensureCursorVisible();
    m_editor->setDiagnostics(std::move(own));
}

void SchemaPanel::findNext()
{
    if (m_editor->find(m_search->text()))
        return;
    if (const QTextCursor first = m_editor->document()->find(m_search->text()); !first.isNull())
        m_editor->setTextCursor(first);
}

} // namespace unspool
