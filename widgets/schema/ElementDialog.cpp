#include "widgets/schema/ElementDialog.h"

#include "decoder/expression/Lexer.h"
#include "widgets/bytes/RasterView.h"
#include "widgets/bytes/ReadoutPanel.h"
#include "widgets/common/ErrorLine.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace unspool {

ElementDialog::ElementDialog(std::vector<Readout> readings, int picked, Make make, QWidget* parent)
    : QDialog(parent), m_readings(std::move(readings)), m_make(std::move(make)), m_form(new QFormLayout),
      m_name(new QLineEdit), m_type(new QComboBox), m_error(new ErrorLine)
{
    setWindowTitle(tr("Make This an Element"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Readout& each : m_readings) {
        const QString form = each.order == Readout::Order::Big      ? tr("%1, big-endian: %2")
                             : each.order == Readout::Order::Little ? tr("%1, little-endian: %2")
                                                                    : tr("%1: %2");
        m_type->addItem(form.arg(each.title, shownValue(each)));
    }
    m_type->setCurrentIndex(picked);
    m_type->setMinimumContentsLength(48);
    m_type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(tr("&Name:"), m_name);
    m_form->addRow(tr("&Type:"), m_type);
    m_error->setError({});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QVBoxLayout(this);
    rows->setSizeConstraint(QLayout::SetFixedSize);
    rows->addLayout(m_form);
    rows->addWidget(m_error);
    rows->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ElementDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ElementDialog::askForPackets(int start, int length)
{
    const auto add = [this](const QString& label, int least, int value) {
        auto* box = new QSpinBox;
        box->setRange(least, RasterSetup::kMostRowBits / 8);
        box->setValue(value);
        m_form->addRow(label, box);
        return box;
    };
    m_length = add(tr("Bytes in a &packet:"), 1, length);
    m_start = add(tr("Bytes &before the first:"), 0, start);
}

QString ElementDialog::name() const
{
    return m_name->text().trimmed();
}

const Readout& ElementDialog::reading() const
{
    return m_readings.at(static_cast<size_t>(m_type->currentIndex()));
}

u64 ElementDialog::packetStart() const
{
    return static_cast<u64>(m_start->value());
}

u64 ElementDialog::packetLength() const
{
    return static_cast<u64>(m_length->value());
}

void ElementDialog::accept()
{
    const QString error = isWord(name().toStdString())
                              ? m_make(*this)
                              : tr("A name is made of letters, digits and _, and does not start with a digit.");
    m_error->setError(error);
    if (error.isEmpty())
        QDialog::accept();
}

} // namespace unspool
