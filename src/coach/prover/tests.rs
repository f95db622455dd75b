pub mod audit;
mod checker;
mod games;
mod shapes;
