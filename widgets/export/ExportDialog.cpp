#include "widgets/export/ExportDialog.h"

#include "decoder/schema/NameSearch.h"
#include "widgets/common/ListView.h"
#include "widgets/common/SearchLine.h"
#include "widgets/common/Theme.h"
#include "widgets/export/PreviewPane.h"
#include "widgets/export/TickModel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace unspool {
namespace {

constexpr int kProgressSteps = 1000;

QLabel* plainLabel(const char* name, const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QPushButton* sideButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent)
    : QDialog(parent), m_ticks(new TickModel), m_search(new SearchLine),
      m_tree(new ListView(tr("Structures and elements to export"))), m_form(new ExportForm), m_preview(new PreviewPane),
      m_command(new QPlainTextEdit), m_copy(sideButton(tr("Co&py"))), m_caveat(plainLabel("caveat")),
      m_status(plainLabel("status")), m_progress(new QProgressBar), m_start(new QPushButton(tr("&Export"))),
      m_cancel(sideButton(tr("Cancel")))
{
    setWindowTitle(tr("Export"));
    auto* right = new QWidget;
    auto* rightColumn = new QVBoxLayout(right);
    rightColumn->setContentsMargins(6, 0, 0, 0);
    rightColumn->addWidget(m_form);
    rightColumn->addWidget(m_preview, 1);
    auto* halves = new QSplitter;
    halves->addWidget(makeTree());
    halves->addWidget(right);
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(1, 1);

    auto* column = new QVBoxLayout(this);
    column->addWidget(halves, 1);
    column->addLayout(makeCommand());
    column->addWidget(m_caveat);
    column->addLayout(makeButtons());
    setRunning(false);
    setCommand({});

    const int digit = fontMetrics().horizontalAdvance('0');
    resize(QSize(135 * digit, 44 * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    halves->setSizes({44 * digit, 91 * digit});
    m_tree->setFocus();
}

QWidget* ExportDialog::makeTree()
{
    m_ticks->setParent(this);
    m_search->setObjectName("search");
    m_tree->setObjectName("ticks");
    m_tree->setModel(m_ticks);
    m_tree->setFrameShape(QFrame::StyledPanel);
    m_tree->setRootIsDecorated(true);
    m_tree->setColumnDigits({20, 11}, TickModel::NameColumn);
    QLabel* hint = plainLabel("hint", tr("A ticked structure becomes a table. Elements that are ticked on their own "
                                         "join every table. Without ticks, everything is exported."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* clear = sideButton(tr("C&lear the Ticks"));
    connect(clear, &QPushButton::clicked, m_ticks, &TickModel::clearTicks);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_tree->reset();
        expandTree();
    });
    connect(m_ticks, &TickModel::modelReset, this, &ExportDialog::expandTree);
    connect(m_ticks, &TickModel::dataChanged, m_tree->viewport(), qOverload<>(&QWidget::update));

    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 0, 6, 0);
    column->addWidget(m_search);
    column->addWidget(m_tree, 1);
    column->addWidget(hint);
    column->addWidget(clear, 0, Qt::AlignLeft);
    return left;
}

/// A lone structure says little while it is closed.
void ExportDialog::expandTree()
{
    for (QModelIndex at; m_ticks->rowCount(at) == 1;)
        m_tree->expand(at = m_ticks->index(0, 0, at));
    if (const NameSearch search(m_search->text().toStdString()); !search.isEmpty() && m_ticks->tree().layout)
        showFound({}, search.findIn(*m_ticks->tree().layout));
}

void ExportDialog::showFound(const QModelIndex& parent, const std::vector<bool>& found)
{
    for (int row = 0; row < m_ticks->rowCount(parent); ++row) {
        const QModelIndex index = m_ticks->index(row, 0, parent);
        if (!found[m_ticks->nodeAt(index)]) {
            m_tree->setRowHidden(row, parent, true);
        } else if (m_ticks->rowCount(index) > 0) {
            showFound(index, found);
            m_tree->expand(index);
        }
    }
}

/// Enter would start the export.
void ExportDialog::keyPressEvent(QKeyEvent* event)
{
    if (m_search->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_tree->setFocus();
    else
        QDialog::keyPressEvent(event);
}

QLayout* ExportDialog::makeCommand()
{
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("The equal command line"));
    m_command->setToolTip(m_command->accessibleName());
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setFont(fixedFont());
    m_command->setFixedHeight(3 * m_command->fontMetrics().lineSpacing() + 12);
    m_caveat->setForegroundRole(QPalette::PlaceholderText);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_commandText); });

    auto* side = new QVBoxLayout;
    side->addWidget(new QLabel(tr("Command line:")));
    side->addWidget(m_copy);
    auto* row = new QHBoxLayout;
    row->addLayout(side);
    row->addWidget(m_command, 1);
    return row;
}

QLayout* ExportDialog::makeButtons()
{
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setAccessibleName(tr("Progress of the export"));
    m_progress->setRange(0, kProgressSteps);
    m_progress->setFixedWidth(200);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_start, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_cancel, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_start->setDefault(true);
    connect(m_start, &QPushButton::clicked, this, &ExportDialog::startRequested);
    connect(m_cancel, &QPushButton::clicked, this, &ExportDialog::cancelRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(m_progress);
    row->addWidget(buttons);
    return row;
}

void ExportDialog::setCommand(const QString& command, const QString& caveat)
{
    // The editor would change some letters, and is slow with the command for thousands of ticks.
    constexpr int kMostLettersShown = 4000;
    if (command != m_commandText) {
        m_commandText = command;
        m_command->setPlainText(command.size() > kMostLettersShown ? command.left(kMostLettersShown) + "…" : command);
    }
    m_copy->setEnabled(!command.isEmpty());
    m_caveat->setText(caveat);
    m_caveat->setVisible(!caveat.isEmpty());
}

void ExportDialog::setCanStart(bool canStart)
{
    m_start->setEnabled(canStart);
}

void ExportDialog::setRunning(bool running)
{
    QPushButton* leaving = running ? m_start : m_cancel;
    QPushButton* coming = running ? m_cancel : m_start;
    coming->show();
    if (leaving->hasFocus())
        coming->setFocus();
    leaving->hide();
    m_progress->setVisible(running);
    setProgress(0);
}

void ExportDialog::setProgress(double share)
{
    m_progress->setValue(static_cast<int>(share * kProgressSteps));
}

void ExportDialog::setStatus(const QString& text, bool isError)
{
    QPalette palette;
    if (isError)
        palette.setColor(QPalette::WindowText, colors().problem);
    m_status->setPalette(palette);
    m_status->setText(text);
}

void ExportDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    emit visibilityChanged();
}

void ExportDialog::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    emit visibilityChanged();
}

} // namespace unspool
