seedcore::grid_exports!(crate::Futoshiki, crate::EDITIONS);
