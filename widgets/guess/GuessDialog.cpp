#include "widgets/guess/GuessDialog.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>

#include <cmath>

namespace unspool {

GuessDialog::GuessDialog(QWidget* parent)
    : QDialog(parent), m_progress(new QProgressBar), m_list(new ListView(tr("Schemas that fit"))),
      m_model(new QStandardItemModel(this)), m_evidence(new QPlainTextEdit), m_folderLine(new ElidedLabel)
{
    setWindowTitle(tr("Guess a Schema"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_model->setHorizontalHeaderLabels({tr("Schema"), tr("Carriers"), tr("Packets in the sample"), tr("Explains")});
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setColumnDigits({28, 26, 26, 12}, 0);
    m_evidence->setReadOnly(true);
    m_evidence->setTabChangesFocus(true);
    m_evidence->setAccessibleName(tr("Evidence"));
    m_progress->setTextVisible(false);
    auto* choose = new QPushButton(tr("Choose a &Folder…"));
    choose->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("&Use This Schema"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* library = new QHBoxLayout;
    library->addWidget(m_folderLine, 1);
    library->addWidget(choose);
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(m_list, 2);
    rows->addWidget(m_progress);
    rows->addWidget(m_evidence, 3);
    rows->addLayout(library);
    rows->addWidget(buttons);
    resize(104 * fontMetrics().horizontalAdvance('0'), 24 * rowHeight(font()));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QAbstractItemView::doubleClicked, m_use, &QPushButton::click);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &GuessDialog::showEvidence);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Folder of Your Schemas"), m_folder);
        if (!folder.isEmpty())
            emit folderChosen(folder);
    });
}

void GuessDialog::setFolder(const QString& folder)
{
    m_folder = folder;
    m_folderLine->setText(folder.isEmpty() ? tr("The examples and your recent schemas are tried too.")
                                           : tr("The examples, your recent schemas and those in %1 are tried too.")
                                                 .arg(QDir::toNativeSeparators(folder)));
}

void GuessDialog::setProgress(double share)
{
    if (!m_guesses.ranked.empty() || !m_guesses.whyNone.empty() || share == 0)
        setGuesses({});
    m_list->setPlaceholder(tr("Looking for packets…"));
    m_progress->setValue(static_cast<int>(100 * share));
    m_progress->show();
}

void GuessDialog::setGuesses(Guesses guesses)
{
    m_model->setRowCount(0);
    m_guesses = std::move(guesses);
    for (const SchemaGuess& each : m_guesses.ranked) {
        const QString path = QString::fromStdString(each.path);
        auto* name = new QStandardItem(path.isEmpty() ? tr("A new one, from the bytes") : QFileInfo(path).fileName());
        name->setToolTip(plainToolTip(path.startsWith(':') ? tr("An example") : path));
        m_model->appendRow({name,
                            new QStandardItem(each.chain.empty() ? "" : QString::fromStdString(textOf(each.chain))),
                            new QStandardItem(countText(each.packets)),
                            new QStandardItem(tr("%1%").arg(QLocale().toString(std::floor(1000 * each.share) / 10)))});
    }
    m_progress->hide();
    m_list->setPlaceholder(tr("Nothing was found."));
    m_list->setCurrentIndex(m_model->index(0, 0));
    showEvidence();
}

const SchemaGuess* GuessDialog::chosen() const
{
    const QModelIndex current = m_list->currentIndex();
    return current.isValid() ? &m_guesses.ranked.at(static_cast<size_t>(current.row())) : nullptr;
}

void GuessDialog::showEvidence()
{
    QStringList lines;
    for (const Message& each : chosen() != nullptr ? chosen()->evidence : std::vector{m_guesses.whyNone})
        lines << translated(each);
    m_evidence->setPlainText(lines.join('\n'));
    m_use->setEnabled(chosen() != nullptr);
    m_use->setDefault(true);
}

} // namespace unspool
