#include "widgets/schema/XtceForm.h"

#include "widgets/common/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace unspool {

XtceForm::XtceForm(const XtceOptions& options, const std::vector<std::string>& rootCandidates, QWidget* parent)
    : QDialog(parent), m_framing(new QComboBox), m_length(new QSpinBox), m_prefix(new QSpinBox), m_root(new QComboBox),
      m_files(new QListWidget)
{
    setWindowTitle(tr("XTCE Framing"));
    // In the order of XtceOptions::Framing.
    m_framing->addItems({tr("CCSDS space packets"), tr("As long as the container's layout"), tr("A fixed length")});
    m_framing->setCurrentIndex(valueOf(options.framing));
    m_length->setRange(1, static_cast<int>(64 * kMiB));
    m_prefix->setRange(0, static_cast<int>(64 * kMiB));
    m_length->setValue(static_cast<int>(options.fixedLength));
    m_prefix->setValue(static_cast<int>(options.prefix));
    m_root->addItem(rootCandidates.empty() ? tr("Automatic")
                                           : tr("Automatic (%1)").arg(QString::fromStdString(rootCandidates.front())));
    for (const std::string& candidate : rootCandidates)
        m_root->addItem(QString::fromStdString(candidate), QString::fromStdString(candidate));
    if (const QString root = QString::fromStdString(options.root); !root.isEmpty()) {
        if (m_root->findData(root) < 0)
            m_root->addItem(root, root);
        m_root->setCurrentIndex(m_root->findData(root));
    }
    for (const std::string& file : options.with)
        m_files->addItem(QString::fromStdString(file));

    auto* introduction =
        new QLabel(tr("XTCE does not say how packets lie in a file. Your answers are remembered for this schema."));
    introduction->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(introduction);
    form->addRow(tr("&Framing:"), m_framing);
    form->addRow(tr("&Length in bytes:"), m_length);
    form->addRow(tr("&Bytes before each packet:"), m_prefix);
    form->addRow(tr("&Root container:"), m_root);
    form->addRow(tr("Further XTCE files:"), makeFileList());
    form->addRow(buttons);

    const auto enableLength = [this] { m_length->setEnabled(this->options().framing == XtceOptions::Framing::Fixed); };
    enableLength();
    connect(m_framing, &QComboBox::currentIndexChanged, this, enableLength);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

XtceOptions XtceForm::options() const
{
    XtceOptions options;
    options.root = m_root->currentData().toString().toStdString();
    options.framing = static_cast<XtceOptions::Framing>(m_framing->currentIndex());
    options.fixedLength = options.framing == XtceOptions::Framing::Fixed ? static_cast<u32>(m_length->value()) : 0;
    options.prefix = static_cast<u32>(m_prefix->value());
    for (int i = 0; i < m_files->count(); ++i)
        options.with.push_back(m_files->item(i)->text().toStdString());
    return options;
}

QLayout* XtceForm::makeFileList()
{
    m_files->setAccessibleName(tr("Further XTCE files"));
    m_files->setMaximumHeight(3 * rowHeight(font()));
    m_files->setTextElideMode(Qt::ElideLeft);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* add = new QPushButton(tr("&Add…"));
    auto* remove = new QPushButton(tr("Re&move"));
    connect(add, &QPushButton::clicked, this, [this] {
        m_files->addItems(
            QFileDialog::getOpenFileNames(this, tr("Add XTCE Files"), {}, tr("XTCE (*.xml *.xtce);;All files (*)")));
    });
    connect(remove, &QPushButton::clicked, this, [this] { delete m_files->currentItem(); });
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(m_files);
    row->addLayout(buttons);
    return row;
}

} // namespace unspool
