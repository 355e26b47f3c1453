// Measures, for each recording of an XTCE corpus, how long its schema takes to load and what one spoilt header costs.

#include "decoder/engine/Decoder.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/xtce/XtceOptions.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iterator>
#include <random>

using namespace unspool;

namespace {

constexpr int kLoads = 7;
constexpr int kTrials = 200;
constexpr u32 kHeaderBytes = 6;

/// Damage that keeps the version at 0 is a valid header to a locked stream, which then follows its length.
enum class Damage : u8 { RandomWithBadVersion, Random, OneBit };
constexpr std::array kDamages{Damage::RandomWithBadVersion, Damage::Random, Damage::OneBit};

using Extent = std::pair<u64, u64>; ///< A packet's offset and length.

struct Score {
    int trials = 0;
    int clean = 0; ///< Trials that lost no other packet, and invented none.

    void print() const { std::printf(" %d of %d, %.1f%% |", clean, trials, 100.0 * clean / trials); }
};

struct Recording {
    std::string schema;
    XtceOptions options;
    std::vector<u8> bytes;
};

Recording readRecording(const QDir& folder)
{
    Recording recording{folder.filePath("schema.xml").toStdString(), {}, {}};
    const auto stream = Stream::open(folder.filePath("stream.bin").toStdString());
    recording.bytes.assign(stream->data(), stream->data() + stream->size());
    QFile source(folder.filePath("source.json"));
    if (source.open(QIODevice::ReadOnly)) {
        const QVariantList options = QJsonDocument::fromJson(source.readAll())["options"].toArray().toVariantList();
        if (const qsizetype at = options.indexOf("--prefix"); at >= 0)
            recording.options.prefix = options.value(at + 1).toUInt();
    }
    return recording;
}

/// Prints the median time from the file to the plan.
std::shared_ptr<const Plan> timeLoading(const Recording& recording)
{
    std::shared_ptr<const Plan> plan;
    std::array<double, kLoads> milliseconds{};
    for (double& time : milliseconds) {
        plan.reset();
        QElapsedTimer timer;
        timer.start();
        const LoadedSchema loaded = loadSchema(recording.schema, recording.options);
        if (!loaded.layout)
            throw Error(loaded.diagnostics.front().message);
        plan = compilePlan(loaded.layout);
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    std::printf(" %.1f ms |", milliseconds[kLoads / 2]);
    return plan;
}

std::vector<Extent> packetsOf(const std::shared_ptr<const Plan>& plan, const std::vector<u8>& bytes)
{
    StreamBrowser browser(Decoder().decode(plan, Stream::fromBytes(bytes), {.backend = Backend::Single}).index);
    std::vector<Extent> packets;
    for (u64 i = 0; i < browser.rowCount(); ++i) {
        if (const StreamRow row = browser.row(i); !row.isGap)
            packets.emplace_back(valueOf(row.offset), row.length);
    }
    return packets;
}

void spoil(u8* header, Damage damage, std::mt19937& random)
{
    if (damage == Damage::OneBit) {
        const auto bit = random() % (kHeaderBytes * 8);
        header[bit / 8] ^= 1U << bit % 8;
        return;
    }
    do
        std::generate_n(header, kHeaderBytes, [&] { return static_cast<u8>(random()); });
    while (damage == Damage::RandomWithBadVersion && header[0] >> 5 == 0);
}

Score runTrials(const std::shared_ptr<const Plan>& plan, const Recording& recording, Damage damage,
                std::mt19937& random)
{
    const std::vector<Extent> truth = packetsOf(plan, recording.bytes);
    Score score;
    for (; score.trials < kTrials && !truth.empty(); ++score.trials) {
        const Extent victim = truth[random() % truth.size()];
        std::vector<u8> bytes = recording.bytes;
        spoil(bytes.data() + victim.first + recording.options.prefix, damage, random);
        const std::vector<Extent> found = packetsOf(plan, bytes);
        std::vector<Extent> differences;
        std::set_symmetric_difference(truth.begin(), truth.end(), found.begin(), found.end(),
                                      std::back_inserter(differences));
        score.clean += differences.empty() || differences == std::vector{victim} ? 1 : 0;
    }
    return score;
}

} // namespace

int main(int argc, char** argv)
{
    const QDir corpus(argc > 1 ? argv[1] : "../shared/corpus/xtce");
    const QStringList names = corpus.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    if (names.isEmpty()) {
        std::fputs("Usage: XtceBenchmark FOLDER, whose folders each hold schema.xml and stream.bin\n", stderr);
        return 2;
    }
    std::puts("Trials in which one spoilt header cost no other packet and invented none, by the damage done to it:\n\n"
              "| Recording | Load | Random, version not 0 | Random | One bit |\n|---|---|---|---|---|");
    std::mt19937 random;
    std::array<Score, kDamages.size()> totals{};
    try {
        for (const QString& name : names) {
            const Recording recording = readRecording(corpus.filePath(name));
            std::printf("| %s |", qPrintable(name));
            const std::shared_ptr<const Plan> plan = timeLoading(recording);
            for (const Damage damage : kDamages) {
                const Score score = runTrials(plan, recording, damage, random);
                score.print();
                totals[valueOf(damage)].trials += score.trials;
                totals[valueOf(damage)].clean += score.clean;
            }
            std::puts("");
        }
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    std::printf("| All | |");
    for (const Score& total : totals)
        total.print();
    std::puts("");
    return 0;
}
