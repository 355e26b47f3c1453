// Finds the largest sample of a radar recording, with its packet's number and mode.

#include <unspool/Unspool.h>

#include <iostream>

namespace api = unspool::api;

int main(int argc, char** argv)
try {
    if (argc != 3) {
        std::cerr << "Usage: radar-peaks SCHEMA STREAM\n";
        return 2;
    }
    int peak = -2049;
    std::string where = "no packet";

    const api::Schema schema(argv[1]);
    const api::Request request{.fields = {"header.id", "data.samples"}};
    const api::Summary summary = api::decode(schema, argv[2], request, [&](const api::Rows& rows) {
        const api::Column& mode = rows.column("id");
        const api::Column& samples = rows.column("samples");
        const auto values = samples.values<std::int16_t>();
        const auto offsets = samples.offsets();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t i = offsets[row]; i < offsets[row + 1]; ++i) {
                if (values[i] > peak) {
                    peak = values[i];
                    where = "packet " + std::to_string(rows.packets()[row]) + ", " + std::string(mode.text(row));
                }
            }
        }
    });

    std::cout << summary.packets << " packets; the largest sample is " << peak << ", in " << where << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
