#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "decoder/platform/Console.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Spectrum.h"

#include <cmath>

namespace unspool::cli {
namespace {

QStringList windowNames()
{
    return {SpectrumMethod::kWindowNames.begin(), SpectrumMethod::kWindowNames.end()};
}

SpectrumMethod methodOf(const Arguments& arguments)
{
    SpectrumMethod method{.isInterleaved = arguments.has("iq")};
    method.length = static_cast<u32>(
        arguments.number("length", SpectrumMethod::kLeastLength, SpectrumMethod::kGreatestLength, method.length));
    if (!SpectrumMethod::isLength(method.length))
        throw UsageError{Cli::tr("--length must be a power of two, such as 256 or 1024.")};
    if (arguments.has("window")) {
        method.window =
            static_cast<SpectrumMethod::Window>(Arguments::choice("window", arguments.text("window"), windowNames()));
    }
    if (method.isInterleaved && arguments.has("quadrature"))
        throw UsageError{Cli::tr("Give either --iq or --quadrature.")};
    return method;
}

std::optional<double> rateOf(const Arguments& arguments)
{
    if (!arguments.has("rate"))
        return std::nullopt;
    const double rate = arguments.text("rate").toDouble();
    if (!(rate > 0) || std::isinf(rate))
        throw UsageError{Cli::tr("--rate takes the samples in a second, such as 48000 or 32e6.")};
    return rate;
}

QString csvOf(const Spectrum& spectrum, const Signal& signal, std::optional<double> rate)
{
    QString text = QString("%1,power,db\n").arg(rate ? "hertz" : "cycles_per_sample");
    for (u32 bin = 0; bin < spectrum.powers.size(); ++bin) {
        const double power = spectrum.powers[bin];
        text += QString::fromStdString(toText(signal.frequencyOf(bin) * rate.value_or(1)) + ',' + toText(power) + ',' +
                                       toText(10 * std::log10(power)) + '\n');
    }
    return text;
}

ExitStatus run(const Arguments& arguments)
{
    arguments.require("field");
    if (arguments.texts("field").size() > 1)
        throw UsageError{Cli::tr("--field is given more than once. Each run describes one field.")};
    Signal signal{.method = methodOf(arguments)};
    const std::optional<double> rate = rateOf(arguments);
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    const auto termOf = [&](const QString& option) {
        return compileOption(option, arguments.text(option), [&](const std::string& text) {
            return compileTerm(where.source(), text, arguments.has("raw"));
        });
    };
    signal.values = termOf("field");
    if (arguments.has("quadrature"))
        signal.quadrature = termOf("quadrature");
    if (!rate && where.clock())
        signal.time = compileTerm(where.source(), "@time");

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);

    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    Spectrum spectrum;
    runQuery(scope, Cli::tr("Computing the spectrum"),
             [&](const QueryScope& watched) { spectrum = spectrumOf(engine, watched, signal); });
    print(csvOf(spectrum, signal, rate ? rate : spectrum.sampling.rate));
    if (spectrum.spoiltSegments != 0)
        tell(Cli::tr("Segments left out for a NaN or an infinity: %1.").arg(countText(spectrum.spoiltSegments)));
    else if (spectrum.segments == 0)
        tell(Cli::tr("There are too few values for a spectrum."));
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command spectrumCommand()
{
    const Options own{
        {{"field"}, "PATH", Cli::tr("An array, an element or a term, whose values are the samples. Required.")},
        {{"iq"}, {}, Cli::tr("The values are I and Q in turn.")},
        {{"quadrature"}, "PATH", Cli::tr("The Q that goes with each value, which is then the I.")},
        {{"length"},
         "N",
         Cli::tr("The samples of a segment: a power of two. Default: %1.").arg(SpectrumMethod().length)},
        {{"window"}, "NAME", Cli::tr("The window function: %1. Default: the first.").arg(windowNames().join(", "))},
        {{"rate"}, "HERTZ", Cli::tr("The sample rate. Default: that of the packets' times, if they are even.")},
        {{"raw"}, {}, Cli::tr("Describe raw values in place of scaled values.")},
        whereOption(),
        eachOption()};
    return {.name = "spectrum",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Prints the power spectrum of a field as CSV."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin --field temperature --length 64",
                         "radar.xml radar.bin --field data.samples --iq --rate 2e6 --window blackman"},
            .run = run};
}

} // namespace unspool::cli
